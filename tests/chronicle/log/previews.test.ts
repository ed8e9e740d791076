import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '@/basics/duration';
import { leavesOf, withLeaf } from '@/basics/leaves';
import { must } from '@/basics/problem';
import { lasting } from '@/basics/rulings';
import { addEffect } from '@/chronicle/effects/entries';
import { amendmentBrings } from '@/chronicle/log/amendment-preview';
import { dataOf } from '@/chronicle/log/journal';
import { keepable, keptTogether, runningInWords, skipBrings, timeBrings } from '@/chronicle/log/previews';
import { actionOf, correctById, correctionSchema, voidById } from '@/chronicle/log/write';
import { ELSEWHERE, onScene, openScenes, type Chronicle } from '@/chronicle/state';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { secondsUntil } from '@/chronicle/time/clock';
import { openScene } from '@/chronicle/time/scene-entries';
import { endNight, skip, startNight } from '@/chronicle/time/time-entries';
import { ENGINE } from '../../support/engine';
import { anyScene, chance, pick } from '../../support/move';
import { newScript, randomPlay } from '../../support/random-play';

const forSeeds = (numRuns: number, check: (seed: number) => void) =>
  fc.assert(fc.property(fc.noShrink(fc.nat()), check), { seed: 2027, numRuns });
const agenda = (state: Chronicle) => agendaOf(state, ENGINE.sets);

/** Does an action, and gives the journal back as it was, with what it would have been. */
function previewed(script, action) {
  const before = script.journal;
  const after = script.tryAction(action).ok ? script.journal : undefined;
  script.journal = before;
  return after;
}

/** Each thing that the ST can see, by id: the words that name it, and all that is said of it. */
function onScreen(state: Chronicle) {
  const { running, due } = agenda(state);
  return new Map([
    ...running.map((each) => {
      const { id, label, ends, note, modifiers = [] } = each;
      const left = typeof ends === 'string' ? ends : secondsUntil(state, ends);
      const said = [runningInWords(state, each), left, note || '', modifiers.map(({ to, value }) => [to, value])];
      return [`running ${id}`, { name: label, said: JSON.stringify(said) }] as const;
    }),
    ...due.map(
      ({ id, title, detail, count = 1 }) =>
        [`due ${id}`, { name: title, said: JSON.stringify([title, detail, count]) }] as const,
    ),
  ]);
}

function anyAmendment(script) {
  const entry = pick(script, script.journal.entries.slice(-80))!;
  const data = dataOf(script.journal, entry);
  const numbers = leavesOf(correctionSchema(script.journal, entry), data).filter(
    ({ value }) => typeof value === 'number',
  );
  const leaf = chance(script, 2) ? pick(script, numbers) : undefined;
  return leaf ? correctById(entry.id, withLeaf(data, leaf.path, Number(leaf.value) + 1)) : voidById(entry.id);
}

test('a void or a correction does what its preview said, however long the ST looked at it', () => {
  let changes = 0;
  forSeeds(16, (seed) => {
    const script = randomPlay(seed, 200);
    for (let step = 0; step < 20; step++) {
      const [before, action] = [script.journal, anyAmendment(script)];
      const would = previewed(script, action);
      if (!would) continue;
      if (would.state.time.live.join() === before.state.time.live.join()) script.wait(script.random(0, 90));
      const [was, lines] = [onScreen(script.state), amendmentBrings(before, would, script.state.time.now)];
      must(script.tryAction(action));
      expect(lines).toEqual(amendmentBrings(before, script.journal));
      const is = onScreen(script.state);
      for (const [id, { name }] of [...was, ...is].filter(([each]) => was.get(each)?.said !== is.get(each)?.said)) {
        changes += 1;
        expect(lines.join('\n'), id).toContain(name);
      }
      const gone = [...was.keys()].filter((id) => !is.has(id));
      expect(lines.filter((line) => line.startsWith('No longer '))).toHaveLength(gone.length);
    }
  });
  expect(changes).toBeGreaterThan(200);
});

test('a skip brings what its preview said, and its dot is lit whenever something ends', () =>
  forSeeds(15, (seed) => {
    const script = randomPlay(seed, 150);
    for (const seconds of [3, 10 * MINUTE, HOUR, 2 * DAY]) {
      const [scene, before] = [anyScene(script), script.state];
      const lines = timeBrings(ENGINE, before, previewed(script, actionOf(skip, { scene, seconds })).state);
      script.recordEntry(skip, { scene, seconds });
      const [was, is] = [onScreen(before), onScreen(script.state)];
      const gone = [...was].filter(([id]) => id.startsWith('running') && !is.has(id));
      expect(lines.filter((line) => line.startsWith('Ends: '))).toHaveLength(gone.length);
      for (const [id, { name }] of is) {
        if (id.startsWith('due') && !was.has(id) && !was.has(id.replace('due', 'running')))
          expect(lines.join('\n')).toContain(name);
      }
      if (gone.length > 0) expect(skipBrings(before, agenda(before), scene, seconds)).toBe(true);
      if (lines.length === 0) expect(skipBrings(before, agenda(before), scene, seconds)).toBe(false);
    }
  }));

test('the next night ends what it listed, less whatever was ticked to be kept', () =>
  forSeeds(40, (seed) => {
    const script = randomPlay(seed, 150);
    script.tryAction(actionOf(endNight, {}));
    const before = script.state;
    const plan = {
      passed: pick(script, [0, HOUR, 14 * DAY])!,
      end: openScenes(before).flatMap(({ id }) => (chance(script, 3) ? [] : id)),
    };
    const endedBy = (state: Chronicle) => keepable(agenda(before), agenda(state)).map(({ id }) => id);
    const listed = endedBy(previewed(script, actionOf(startNight, { ...plan, keep: [] })).state);
    const keep = listed.filter(() => chance(script, 2)).flatMap((id) => keptTogether(before, agenda(before), id));
    script.recordEntry(startNight, { ...plan, keep });
    expect(endedBy(script.state)).toEqual(listed.filter((id) => !keep.includes(id)));
  }));

test('a changed modifier is previewed, and the dot of a skip shows what ends Elsewhere', () => {
  const script = newScript();
  const hall = script.recordEntry(openScene, { name: 'Hall', mode: 'turns' });
  const fog = { label: 'Fog', bearer: onScene(ELSEWHERE), duration: lasting('5 minutes', {}), public: false };
  const id = script.recordEntry(addEffect, { ...fog, modifiers: [{ to: 'Sight', value: -1 }] });
  const after = previewed(script, correctById(id, { ...fog, modifiers: [{ to: 'Sight', value: -3 }] }));
  expect(amendmentBrings(script.journal, after)).toEqual(['Elsewhere: Fog: Sight −1 → Sight −3']);
  expect([4, 5].map((minutes) => skipBrings(script.state, agenda(script.state), hall, minutes * MINUTE))).toEqual([
    false,
    true,
  ]);
});

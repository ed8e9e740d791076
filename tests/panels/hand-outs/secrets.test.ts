// What players are handed or shown, held against the log itself and not against the code that decides it.
import { produce } from 'immer';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { DAY } from '@/basics/duration';
import { range } from '@/basics/numbers';
import { must } from '@/basics/problem';
import { lasting } from '@/basics/rulings';
import { startEffect } from '@/chronicle/effects/effects';
import { addEffect, passEffect } from '@/chronicle/effects/entries';
import { showOrder } from '@/chronicle/fights/entries';
import { orderOnShow } from '@/chronicle/fights/order';
import { slipItems } from '@/chronicle/hand-outs/slip-items';
import { markSlip, resolveSlipMark } from '@/chronicle/hand-outs/slip-marks';
import { correctEntry } from '@/chronicle/log/amendments';
import { actionOf, undo } from '@/chronicle/log/write';
import { checkIn } from '@/chronicle/people/check-in';
import { adjustPools } from '@/chronicle/pools';
import { gains, spends, suffers } from '@/chronicle/pools/consequences';
import { willpowerPool } from '@/chronicle/pools/pool';
import { onPerson, sceneOf } from '@/chronicle/state';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { endNight, startNight } from '@/chronicle/time/time-entries';
import { publicIn } from '@/panels/hand-outs/public-effects';
import { slipsOf } from '@/panels/hand-outs/slip-text';
import { paradoxPool } from '@/rule-sets/ascension/record/pools';
import { spellCardText } from '@/rule-sets/hung-spells/panel/card-text';
import { PropTag } from '@/rule-sets/hung-spells/panel/prop-tag';
import { asWard } from '@/rule-sets/hung-spells/record/agenda';
import { moveSpell } from '@/rule-sets/hung-spells/record/keeping-entries';
import { fireSpell, takeDown } from '@/rule-sets/hung-spells/record/meeting-entries';
import { allSpells, cardNumber, spellTitle, spellWithId } from '@/rule-sets/hung-spells/record/spell';
import { atTable } from '../../rule-sets/hung-spells/table';
import { ENGINE } from '../../support/engine';
import { chance, pick } from '../../support/move';
import { newScript, playOn } from '../../support/random-play';

const runningIn = (state) => agendaOf(state, ENGINE.sets).running;
const slipOf = ({ journal, state }, person) => slipsOf(journal, state, { person })[0];
/** The names on a slip, under each of its three headings. */
function listsOn({ rows }) {
  const lists = { 'You carry': [], 'You hung': [], Ended: [] };
  let list;
  for (const { label, text } of rows.filter(({ bold }) => bold))
    (list = lists[label] ?? list).push(text.split(' · ')[0]);
  return lists;
}
const carriedOn = (slip) => listsOn(slip)['You carry'];
const textOf = ({ title, rows, figures = [] }) =>
  [title, ...rows.map(({ label, text }) => `${label} ${text}`), ...figures.flat()].join('\n');
const mark = (s, thing, shown) =>
  s.recordEntry(
    markSlip,
    resolveSlipMark(
      slipItems(s.journal, s.state, runningIn(s.state)).find((each) => each.thing === thing),
      shown,
    ),
  );
function nextNight(s, passed) {
  s.recordEntry(endNight, {});
  s.recordEntry(startNight, { passed, end: [], keep: [] });
}

test('a tick is for one reader, and does not follow a planted spell to the next', () => {
  const { s, ann, bo, hang } = atTable();
  const id = hang({ carrier: ann, planted: true });
  const carried = () => [ann, bo].map((who) => carriedOn(slipOf(s, who)));
  expect(carried()).toEqual([[], []]);
  mark(s, id, true);
  expect(carried()).toEqual([['No. 1 Fire ward'], []]);
  s.recordEntry(moveSpell, { spell: id, carrier: bo, openSpace: false, planted: true });
  expect(carried()).toEqual([[], []]);
});

test('an effect that one bearer knew of is a secret from the next', () => {
  const { s, ann, bo } = atTable();
  const cursed = produce(s.state, (state) => {
    startEffect(state, { id: 'hex', label: 'Hex', duration: lasting('1 day', {}), bearer: onPerson(ann), known: true });
  });
  const passed = produce(cursed, (state) => {
    passEffect.apply(state, { effect: 'hex', bearer: onPerson(bo) }, { id: 'pass', sets: ENGINE.sets });
  });
  expect([
    carriedOn(slipOf({ journal: s.journal, state: cursed }, ann)),
    carriedOn(slipOf({ journal: s.journal, state: passed }, bo)),
  ]).toEqual([['Hex'], []]);
});

test('a slip has pools and Health as they stand, and no Paradox that was kept off it', () => {
  const { s, ann } = atTable();
  s.recordEntry(adjustPools, {
    consequences: [...spends(ann, willpowerPool, 2), ...suffers(ann, 'lethal', 1), ...gains(ann, paradoxPool, 2)],
  });
  expect(textOf(slipOf(s, ann))).toMatch(/Paradox pool 2[^]*Willpower ☒☒☐☐☐ 3 of 5 left[^]*Health \[X\]☐{6} 1 lethal/);
  mark(s, `${ann}.paradox-pool`, false);
  expect(textOf(slipOf(s, ann))).not.toContain('Paradox');
  must(s.tryAction(undo));
  expect(textOf(slipOf(s, ann))).toContain('Paradox pool 2');
});

test('a slip lists the wards that they hung, and what ended since their own last night, but not a secret end', () => {
  const { s, ann, bo, hang } = atTable();
  const [stolen, fired] = [hang({ caster: ann, carrier: bo, planted: true }), hang({ caster: ann, name: 'Alarm' })];
  hang({ caster: ann, name: 'Draught', life: lasting('1 day', {}) });
  for (const [who, label, seen] of [
    [ann, 'Glow', true],
    [ann, 'Hex', false],
    [bo, 'Limp', true],
  ]) {
    s.recordEntry(addEffect, {
      label,
      bearer: onPerson(who),
      duration: lasting('1 day', {}),
      modifiers: [],
      public: seen,
    });
  }
  s.recordEntry(checkIn, { people: [ann, bo], present: true, night: 1 });
  nextNight(s, 7 * DAY);
  s.recordEntry(checkIn, { people: [bo], present: true, night: 2 });
  s.recordEntry(fireSpell, { spell: fired, successes: 3, damage: 6 });
  expect(slipsOf(s.journal, s.state, 'present').map(listsOn)).toEqual([
    { 'You carry': [], 'You hung': [], Ended: ['Limp'] },
  ]);

  nextNight(s, DAY);
  expect(listsOn(slipOf(s, bo)).Ended).toEqual([]);
  expect(listsOn(slipOf(s, ann))).toMatchObject({
    'You hung': ['No. 1 Fire ward', 'No. 2 Alarm'],
    Ended: ['No. 3 Draught', 'Glow'],
  });
  expect(textOf(slipOf(s, ann))).not.toMatch(/Bo|Hex/);
  mark(s, `${fired} hung ended`, true);
  mark(s, `${stolen} hung`, false);
  expect(listsOn(slipOf(s, ann))).toMatchObject({ 'You hung': [], Ended: ['No. 2 Alarm', 'No. 3 Draught', 'Glow'] });
});

test('a caster’s slip reads the same, night after night, whether or not their ward has fired', () => {
  const [kept, lost] = [false, true].map((fires) => {
    const { s, ann, hang } = atTable();
    const [first] = ['Alarm', 'Snare'].map((name) => hang({ caster: ann, name, life: lasting('1 week', {}) }));
    if (fires) s.recordEntry(fireSpell, { spell: first, successes: 3, damage: 6 });
    return range(1, 3).map(() => {
      nextNight(s, 4 * DAY);
      return listsOn(slipOf(s, ann));
    });
  });
  expect(lost).toEqual(kept);
  expect(lost.map((lists) => [lists['You hung'].length, lists.Ended.length])).toEqual([
    [2, 0],
    [0, 2],
    [0, 0],
  ]);
});

test('a carrier’s slip loses a ward that has fired, and keeps one that was taken down', () => {
  const [kept, taken, fired] = ['kept', 'taken', 'fired'].map((fate) => {
    const { s, ann, bo, hang } = atTable();
    const [spell] = ['Draught', 'Charm'].map((name) => hang({ caster: ann, carrier: bo, name }));
    if (fate === 'taken') s.recordEntry(takeDown, { spell, rolls: [], outcome: 'removed', damage: 0, paradox: 0 });
    if (fate === 'fired') s.recordEntry(fireSpell, { spell, successes: 3, damage: 0 });
    return carriedOn(slipOf(s, bo));
  });
  expect([kept, fired]).toEqual([['No. 1 Draught', 'No. 2 Charm'], ['No. 2 Charm']]);
  expect(taken).toEqual(kept);
});

test('a ward that was taken down can be unticked, and ticked again', () => {
  const { s, ann, bo, hang } = atTable();
  const spell = hang({ caster: ann, carrier: bo });
  s.recordEntry(takeDown, { spell, rolls: [], outcome: 'removed', damage: 0, paradox: 0 });
  mark(s, spell, false);
  expect(carriedOn(slipOf(s, bo))).toEqual([]);
  mark(s, spell, true);
  expect(carriedOn(slipOf(s, bo))).toEqual(['No. 1 Fire ward']);
});

/** Ticks a secret and shows an order, which random play alone does too seldom to put them to the test. */
function giveSomethingAway(s) {
  const secrets = slipItems(s.journal, s.state, runningIn(s.state)).filter(({ sure }) => !sure);
  const [secret, scene] = [pick(s, secrets), pick(s, Object.keys(s.state.sets.fights))];
  if (secret) s.tryAction(actionOf(markSlip, resolveSlipMark(secret, true)));
  if (scene && chance(s, 2)) s.tryAction(actionOf(showOrder, { scene, shown: true }));
}

test('in random play, no slip, owner’s card, tag or second screen holds what is not marked for its reader', () => {
  const seen = { ticked: 0, withheld: 0, stolen: 0, public: 0, secret: 0, fighting: 0, unseen: 0, hung: 0, ended: 0 };
  for (const seed of range(1, 8)) {
    const s = newScript(seed);
    /** Everyone whom each effect has been on. */
    const bearers = new Map();
    /** Everything that has run, in each form that it had. */
    const ever = new Map();
    for (const length of range(2, 320)) {
      if (length % 16 === 0) giveSomethingAway(s);
      const { state, journal } = playOn(s, length);
      for (const { id, bearer } of Object.values(state.effects))
        bearers.set(id, (bearers.get(id) ?? new Set()).add(bearer.id));
      const running = runningIn(state);
      for (const each of running)
        ever.set(`${each.id} ${each.label} ${each.bearer.id} ${each.known} ${each.public}`, each);
      if (length % 100 === 0 && s.tryAction(actionOf(endNight, {})).ok) {
        s.recordEntry(startNight, { passed: 2 * DAY, end: [], keep: [] });
        continue;
      }
      if (length % 8 > 0) continue;
      const standing = journal.entries.filter(({ id }) => !journal.amendments.voids.has(id));
      // Same person gives old entries a new subject, which this reading of the log does not follow.
      const reworded = standing.some(({ type }) => type === 'people.same');
      const moved = (id) =>
        standing.some(({ type, data }) => type === 'effect.move' && data.effect === id) && bearers.get(id)?.size > 1;

      for (const slip of reworded ? [] : slipsOf(journal, state, 'all')) {
        const takenDown = state.sets.hanging.spent.filter((spell) => spell.state === 'dismantled');
        const own = [...running, ...takenDown.map((spell) => asWard(state, spell))].filter(
          ({ bearer }) => bearer.id === slip.id,
        );
        const allowed = own.filter(({ id, known, public: isPublic }) => {
          const said = standing.findLast(
            ({ type, data }) => type === markSlip.type && data.reader === slip.id && data.thing === id,
          )?.data.shown;
          const spell = spellWithId(state, id);
          const knows = spell ? (spell.preparation ? spell.caster === slip.id : !spell.planted) : known && !moved(id);
          if (said && !knows && !isPublic) seen.ticked += 1;
          return said ?? (isPublic || knows);
        });
        const labels = allowed.map(({ label }) => label);
        seen.withheld += own.length - allowed.length;
        expect(labels, `seed ${seed}, ${length} entries`).toEqual(expect.arrayContaining(carriedOn(slip)));
        expect(carriedOn(slip).length).toBeLessThanOrEqual(labels.length);
        const lists = listsOn(slip);
        for (const label of lists['You hung']) {
          expect(allSpells(state).find((spell) => spellTitle(spell) === label).caster).toBe(slip.id);
        }
        const ticked = standing.flatMap(({ type, data }) =>
          type === markSlip.type && data.reader === slip.id && data.shown ? data.label : [],
        );
        const knew = [...ever.values()].filter(({ id, bearer, by, known, public: isPublic, trigger, ends }) => {
          const theirs = (bearer.id === slip.id && (known || isPublic)) || (trigger !== undefined && by === slip.id);
          return (
            theirs && (trigger === undefined || typeof ends !== 'string') && !running.some((each) => each.id === id)
          );
        });
        // A correction can give the past words that it never had at the time.
        if (!standing.some(({ type }) => type === correctEntry.type)) {
          expect([...ticked, ...knew.map(({ label }) => label)]).toEqual(expect.arrayContaining(lists.Ended));
          seen.ended += lists.Ended.length;
        }
        seen.hung += lists['You hung'].length;
        const notes = own.flatMap(({ note, label }) => (note && !label.includes(note) ? note : []));
        for (const note of notes.filter((each) => !Object.values(lists).join().includes(each)))
          expect(textOf(slip)).not.toContain(note);
      }

      for (const spell of allSpells(state)) {
        const card = textOf(spellCardText(state, spell, 'owner'));
        const carrier = [spell.caster, ...spell.helpers].includes(spell.carrier)
          ? undefined
          : state.people[spell.carrier]?.name;
        if (carrier || spell.place === 'Thieves’ den') seen.stolen += 1;
        expect(card).not.toMatch(/butler|Takedown|Carried|With |Thieves|Spent/);
        if (carrier && carrier !== spell.formerCaster)
          expect(card.split(/\n| · |Caster |Anchor /)).not.toContain(carrier);
        const tag = renderToStaticMarkup(createElement(PropTag, { number: cardNumber(spell) }));
        expect(tag.replace(/<[^>]*>/g, '')).toBe(`No. ${spell.number}See a Storyteller`);
      }

      for (const scene of Object.keys(state.scenes)) {
        const here = Object.values(state.effects).filter(({ bearer }) => sceneOf(state, bearer) === scene);
        const shown = publicIn(state, running, scene);
        seen.public += shown.length;
        seen.secret += here.filter((effect) => !effect.public).length;
        const { order = [], shown: onShow } = state.sets.fights[scene] ?? {};
        const fighters = order.flatMap(({ person, hidden }) => (onShow && !hidden ? state.people[person].name : []));
        expect(orderOnShow(state, scene).map(({ name }) => name)).toEqual(fighters);
        seen.fighting += fighters.length;
        seen.unseen += order.length - fighters.length;
        for (const each of shown) {
          const effect = here.find(({ id }) => id === each.id);
          expect(effect?.public).toBe(true);
          expect(order.find(({ person }) => person === effect.bearer.id)?.hidden).toBeFalsy();
          if (effect.note) expect(JSON.stringify(each)).not.toContain(effect.note);
        }
      }
    }
  }
  expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(5);
}, 60_000);

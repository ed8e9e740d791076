import { grouped } from '@/basics/grouped';
import { sumOf } from '@/basics/numbers';
import { counted } from '@/basics/words';
import { onPerson, onScene, type Chronicle } from '@/chronicle/state';
import type { Agenda, DueItem } from '@/chronicle/time/agenda';
import { clockFace } from '@/chronicle/time/calendar';
import { sleeperInWords } from './sleepers';
import { endsWithScene, isCrowd, spellMoment, standingOf, watchedSpells, type WatchedSpell } from './spells';

export const TEST_DUE = 'disbelief-test';
export const CROWD_DUE = 'disbelief-crowd';
export const UNRAVELLED = 'unravelled';

declare module '@/chronicle/time/agenda' {
  interface DueSubjects {
    [TEST_DUE]: { spell: string; sleeper: string; ordinal: number };
    [CROWD_DUE]: { spell: string };
    [UNRAVELLED]: { spell: string };
  }
}

/** The one item that stands under Due for all of these tests. */
const crowdItem = (spell: WatchedSpell, tests: readonly DueItem[], score: string): DueItem => ({
  id: `${spell.id}.crowd`,
  kind: CROWD_DUE,
  about: { spell: spell.id },
  on: onScene(spell.scene),
  title: `${counted(tests.length, 'Sleeper')} vs ${spell.name}`,
  detail: score,
  since: { scene: spell.scene, at: tests.reduce((first, { since }) => Math.min(first, since.at), Infinity) },
});

export function unravelingAgenda(state: Chronicle): Agenda {
  const { running, due, next }: Agenda = { running: [], due: [], next: [] };
  // Worded once each, since a crowd may watch many spells.
  const sheets: Record<string, string> = {};
  for (const spell of watchedSpells(state)) {
    const { id, name, progress, timer } = spell;
    const { total, unravelledAt, predictedEnd, witnesses } = standingOf(state, spell);
    const score = `${total} against Potency ${progress.potency}`;
    if (unravelledAt !== null) {
      const since = spellMoment(spell, unravelledAt);
      const detail = `At ${clockFace(state, since.at)}, ${score}`;
      const title = `${name} has unravelled`;
      due.push({ id, kind: UNRAVELLED, about: { spell: id }, on: onScene(spell.scene), title, detail, since, timer });
      continue;
    }

    const ends = predictedEnd === null ? undefined : spellMoment(spell, predictedEnd);
    running.push({
      id,
      label: name,
      note: `Unraveling ${progress.offstage ? 'offstage' : 'onstage'}, ${score}`,
      bearer: onScene(spell.scene),
      by: spell.caster,
      timer,
      ends: ends ?? 'until it unravels',
      route: 'unraveling',
      outlivesScene: endsWithScene(state, spell) ? undefined : 'goes on offstage',
    });
    if (ends) next.push({ id, title: `${name} unravels`, at: ends });

    const testers: { at: number; person: string }[] = [];
    const tests: DueItem[] = [];
    for (const witness of witnesses) {
      const person = state.people[witness.sleeper];
      if (!person) continue;
      if (witness.next !== null) testers.push({ at: witness.next, person: person.name });
      const [oldest] = witness.owed;
      if (!oldest) continue;
      tests.push({
        id: `${id}.${person.id}`,
        title: `${person.name} vs ${name}`,
        kind: TEST_DUE,
        about: { spell: id, sleeper: person.id, ordinal: oldest.ordinal },
        on: onPerson(person.id),
        detail: (sheets[person.id] ??= sleeperInWords(person)),
        since: spellMoment(spell, oldest.at),
        count: sumOf(witness.owed.map(({ count }) => count)),
      });
    }
    const crowd = isCrowd(spell, tests.length) ? crowdItem(spell, tests, score) : undefined;
    for (const test of tests) due.push(crowd ? Object.assign(test, { crowd }) : test);
    for (const [at, together] of grouped(testers, (tester) => tester.at)) {
      const title = `${together.length > 1 ? `${together.length} Sleepers` : together[0].person} vs ${name}`;
      next.push({ id: `${id}.${at}`, title, at: spellMoment(spell, at), quiet: progress.offstage });
    }
  }
  return { running, due, next };
}

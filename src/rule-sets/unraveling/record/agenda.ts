import { grouped } from '@/basics/grouped';
import { sumOf } from '@/basics/numbers';
import { onPerson, onScene, type Chronicle } from '@/chronicle/state';
import type { Agenda } from '@/chronicle/time/agenda';
import { clockFace } from '@/chronicle/time/calendar';
import { sleeperInWords } from './sleepers';
import { spellMoment, standingOf, watchedSpells } from './spells';

export const TEST_DUE = 'disbelief-test';
export const UNRAVELLED = 'unravelled';

declare module '@/chronicle/time/agenda' {
  interface DueSubjects {
    [TEST_DUE]: { spell: string; sleeper: string; ordinal: number };
    [UNRAVELLED]: { spell: string };
  }
}

export function unravelingAgenda(state: Chronicle): Agenda {
  const { running, due, next }: Agenda = { running: [], due: [], next: [] };
  for (const spell of watchedSpells(state)) {
    const { id, name, progress } = spell;
    const { total, unravelledAt, predictedEnd, watchers } = standingOf(state, spell);
    const score = `${total} against Potency ${progress.potency}`;
    if (unravelledAt !== null) {
      const since = spellMoment(spell, unravelledAt);
      const detail = `At ${clockFace(state, since.at)}, ${score}`;
      due.push({ id, kind: UNRAVELLED, about: { spell: id }, title: `${name} has unravelled`, detail, since });
      continue;
    }

    const ends = predictedEnd === null ? undefined : spellMoment(spell, predictedEnd);
    running.push({
      id,
      label: name,
      note: `Unraveling ${progress.offstage ? 'offstage' : 'onstage'}, ${score}`,
      bearer: onScene(spell.scene),
      ends: ends ?? 'until it unravels',
      route: 'unraveling',
      outlivesScene: 'goes on offstage',
    });
    if (ends) next.push({ id, title: `${name} unravels`, at: ends });

    const testers: { at: number; person: string }[] = [];
    for (const watcher of watchers) {
      const person = state.people[watcher.sleeper];
      if (!person) continue;
      if (watcher.next !== null) testers.push({ at: watcher.next, person: person.name });
      const [oldest] = watcher.owed;
      if (!oldest) continue;
      due.push({
        id: `${id}.${person.id}`,
        title: `${person.name} vs ${name}`,
        kind: TEST_DUE,
        about: { spell: id, sleeper: person.id, ordinal: oldest.ordinal },
        on: onPerson(person.id),
        detail: sleeperInWords(person),
        since: spellMoment(spell, oldest.at),
        count: sumOf(watcher.owed.map(({ count }) => count)),
      });
    }
    for (const [at, together] of grouped(testers, (tester) => tester.at)) {
      const title = `${together.length > 1 ? `${together.length} Sleepers` : together[0].person} vs ${name}`;
      next.push({ id: `${id}.${at}`, title, at: spellMoment(spell, at), quiet: progress.offstage });
    }
  }
  return { running, due, next };
}

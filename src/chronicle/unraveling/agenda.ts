import type { Agenda } from '@/chronicle/agenda';
import { clockFace } from '@/chronicle/calendar';
import { onScene, type Chronicle } from '@/chronicle/state';
import { grouped } from '@/rules/grouped';
import { sumOf } from '@/rules/numbers';
import { spellMoment, standingOf, watchedSpells } from './spells';
import { sleeperInWords } from './traits';

export const TEST_DUE = 'disbelief-test';
export const UNRAVELLED = 'unravelled';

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
        about: { spell: id, sleeper: person.id, ordinal: String(oldest.ordinal) },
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

// Clashes as they are shown under Due: who did what, and what came first.
import { madeOn } from '@/chronicle/log/devices';
import type { Entry } from '@/chronicle/log/entry';
import type { Journal } from '@/chronicle/log/journal';
import { entryInWords, namerOf } from '@/chronicle/log/wording';
import { ELSEWHERE, onPerson, type Chronicle } from '@/chronicle/state';
import type { Agenda, DueItem } from '@/chronicle/time/agenda';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { sceneTime } from '@/chronicle/time/clock';
import { clashesOf, type Clash } from './clashes';

export const CLASH = 'clash';

declare module '@/chronicle/time/agenda' {
  interface DueSubjects {
    [CLASH]: Clash;
  }
}

/** "Came first, from Kim’s laptop": a heading for an entry's line, with the device that made it. */
export function headingFor(journal: Journal, heading: string, entry: Entry): string {
  const device = madeOn(journal, entry);
  return device ? `${heading}, from ${device}` : heading;
}

export function clashInWords(journal: Journal, clash: Clash): string {
  const name = namerOf(journal);
  if (clash.kind === 'loss') return entryInWords(journal, clash.entry);
  if (clash.kind === 'card') return `Reprint the card of ${name(clash.entry.id)}`;
  return `Two ${clash.kind === 'person' ? 'people' : 'scenes'} are called ${name(clash.earlier)}`;
}

function dueItem(journal: Journal, state: Chronicle, clash: Clash): DueItem {
  const heading = clash.kind === 'loss' ? headingFor(journal, 'Clash', clash.entry) : 'Clash';
  return {
    id: clash.id,
    kind: CLASH,
    about: clash,
    on: clash.kind === 'person' ? onPerson(clash.later) : undefined,
    title: `${heading}: ${clashInWords(journal, clash)}`,
    // It arose on no story clock.
    since: { scene: ELSEWHERE, at: sceneTime(state, ELSEWHERE) },
  };
}

/** The agenda of a journal's state at some moment, with its clashes under Due. */
export function agendaWithClashes(journal: Journal, state: Chronicle): Agenda {
  const agenda = agendaOf(state, journal.engine.sets);
  return Object.freeze({
    ...agenda,
    due: [...agenda.due, ...clashesOf(journal).map((clash) => dueItem(journal, state, clash))],
  });
}

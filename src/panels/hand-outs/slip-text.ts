// All that a player's slip says. The page adds nothing to it.
import { grouped } from '@/basics/grouped';
import { modifierInWords } from '@/chronicle/effects/effects';
import { slipItems, type SlipItem } from '@/chronicle/hand-outs/slip-items';
import { isOnSlip } from '@/chronicle/hand-outs/slip-marks';
import type { Journal } from '@/chronicle/log/journal';
import { isPresent } from '@/chronicle/people/check-in';
import { roster } from '@/chronicle/people/people';
import { health as healthTrait, isSleeper, player, traitOf, willpower } from '@/chronicle/people/traits';
import { conditionOf } from '@/chronicle/pools/condition';
import type { Chronicle } from '@/chronicle/state';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { storyDateAndTime } from '@/chronicle/time/calendar';
import { sceneTime } from '@/chronicle/time/clock';
import { endInWords } from '@/chronicle/time/in-words';
import type { CardText } from '@/ui/print/print-cards';
import type { Row } from '@/ui/print/print-layout';
import { conditionRows, sheetWriter } from './on-paper';

export const WHO = { players: 'Players', present: 'Checked in', carrying: 'Only with effects', all: 'Everyone' };

/** An effect's note may be for the ST alone, so it is never printed here. */
function itemRows(state: Chronicle, items: readonly SlipItem[] = []): Row[] {
  const of = (wanted: SlipItem['kind']) => items.filter(({ kind }) => kind === wanted);
  const named = (label: string, some: readonly SlipItem[], inWords = (item: SlipItem) => item.label) =>
    some.map((item, place) => ({ label: place === 0 ? label : 'and', text: inWords(item), bold: true }));
  const withTerms = ({ running }: SlipItem) =>
    [running.label, ...(running.modifiers ?? []).map(modifierInWords), endInWords(state, running)].join(' · ');
  const carried = named('You carry', of('carried'), withTerms);
  return [
    ...(carried.length > 0 ? carried : [{ label: 'You carry', text: 'Nothing that you know of.' }]),
    ...named('You hung', of('hung')),
    ...named('Ended', of('ended')),
  ];
}

/** `who` is a kind of reader, or one person. */
export function slipsOf(journal: Journal, state: Chronicle, who: keyof typeof WHO | { person: string }): CardText[] {
  const { engine } = journal;
  const items = slipItems(journal, state, agendaOf(state, engine.sets).running).filter((each) => isOnSlip(state, each));
  const byReader = grouped(items, ({ reader }) => reader);
  const sheetOf = sheetWriter(engine, state);
  const people = roster(state).filter((person) => {
    if (typeof who === 'object') return person.id === who.person;
    if (who === 'present') return isPresent(state, person.id);
    return (
      who === 'all' || byReader.has(person.id) || (who === 'players' && (traitOf(person, player) || !isSleeper(person)))
    );
  });
  return people.map((person) => {
    const { health, pools } = conditionOf(engine, state, person.id);
    // A figure that has its boxes is not said again, so that a full sheet fits one card. Willpower is a rating too.
    const boxed = [healthTrait.id, ...pools.map(({ pool }) => pool.figure.id)].filter((id) => id !== willpower.id);
    const printed = storyDateAndTime(state, sceneTime(state, person.scene));
    return {
      id: person.id,
      title: person.name,
      kind: 'Check-in slip',
      rows: [
        ...itemRows(state, byReader.get(person.id)),
        // What has gathered on someone is among the things that they carry, where the ST may keep it from them.
        ...conditionRows({ health, pools: pools.filter(({ pool }) => pool.kind !== 'gathers') }),
        { label: 'Sheet', text: sheetOf(person, boxed) },
        {
          label: `Night ${state.night.number}`,
          text: [traitOf(person, player), state.name, printed].filter(Boolean).join(' · '),
        },
      ],
    };
  });
}

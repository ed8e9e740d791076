import { modifierInWords } from '@/chronicle/effects/effects';
import { roster } from '@/chronicle/people/people';
import { isSleeper, player, traitOf } from '@/chronicle/people/traits';
import type { Chronicle } from '@/chronicle/state';
import { runningByBearer, type Running } from '@/chronicle/time/agenda';
import { storyDateAndTime } from '@/chronicle/time/calendar';
import { sceneTime } from '@/chronicle/time/clock';
import { useAgenda, useEngine } from '@/store/store';
import { cardFaces, Deck, deckInWords, PAPERS } from '@/ui/print/print-cards';
import type { Row } from '@/ui/print/print-layout';
import { PrintPage, usePrintChoice } from '@/ui/print/print-page';
import { endInWords, sheetWriter, usePrintedState } from './on-paper';
import { useSlipChoices } from './slip-choices';

const { index, ...SHEETS } = PAPERS;
const WHO = { players: 'Players', carrying: 'Only with effects', all: 'Everyone' };

/** An effect's note may be for the ST alone, so it is never printed here. */
function carriedRows(state: Chronicle, carried: readonly Running[] = []): Row[] {
  if (carried.length === 0) return [{ label: 'You carry', text: 'Nothing that you know of.' }];
  return carried.flatMap((running, place) => [
    { label: place === 0 ? 'You carry' : 'and', text: running.label, bold: true },
    { label: '', text: [...(running.modifiers ?? []).map(modifierInWords), endInWords(state, running)].join(' · ') },
  ]);
}

export function Slips() {
  const state = usePrintedState();
  const { onSlip } = useSlipChoices();
  const carried = runningByBearer(useAgenda().running.filter(onSlip));
  const [who, whoControl] = usePrintChoice('who', 'Slips for', WHO);
  const [paper, paperControl] = usePrintChoice('paper', 'Paper', { ...SHEETS, index });
  const sheetOf = sheetWriter(useEngine(), state);
  const people = roster(state).filter(
    (person) =>
      who === 'all' || carried.has(person.id) || (who === 'players' && (traitOf(person, player) || !isSleeper(person))),
  );
  const faces = cardFaces(
    people.map((person) => ({
      id: person.id,
      title: person.name,
      kind: 'Check-in slip',
      rows: [
        ...carriedRows(state, carried.get(person.id)),
        { label: 'Sheet', text: sheetOf(person) },
        { label: 'Player', text: traitOf(person, player) ?? '' },
        {
          label: `Night ${state.night.number}`,
          text: `${state.name} · ${storyDateAndTime(state, sceneTime(state, person.scene))}`,
        },
      ],
    })),
  );
  return (
    <PrintPage
      title="Check-in slips"
      back="hand-outs"
      choices={[whoControl, paperControl]}
      summary={`${deckInWords(faces.length, paper, 'slip')} They hold only what is ticked under Hand-outs.`}
      nothing={
        people.length === 0 && 'Nobody on the roster needs a slip. Choose Everyone, or add people to the Roster.'
      }
    >
      <Deck paper={paper} faces={faces} />
    </PrintPage>
  );
}

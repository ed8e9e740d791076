import { useEngine } from '@/store/store';
import { cardFaces, Deck, deckInWords, PAPERS } from '@/ui/print/print-cards';
import { PrintPage, usePrintChoice } from '@/ui/print/print-page';
import { slipsOf, WHO } from './slip-text';
import { usePrintedState } from './use-printed-state';

const { index, ...SHEETS } = PAPERS;

export function Slips() {
  const [who, whoControl] = usePrintChoice('who', 'Slips for', WHO);
  const [paper, paperControl] = usePrintChoice('paper', 'Paper', { ...SHEETS, index });
  const faces = cardFaces(slipsOf(useEngine(), usePrintedState(), who));
  return (
    <PrintPage
      title="Check-in slips"
      back="hand-outs"
      choices={[whoControl, paperControl]}
      summary={`${deckInWords(faces.length, paper, 'slip')} They hold only what is ticked under Hand-outs.`}
      nothing={faces.length === 0 && 'Nobody on the roster needs a slip. Choose Everyone, or add people to the Roster.'}
    >
      <Deck paper={paper} faces={faces} />
    </PrintPage>
  );
}

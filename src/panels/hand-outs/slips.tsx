import { counted } from '@/basics/words';
import { useSkein } from '@/store/store';
import { useRoute } from '@/ui/page/route';
import { cardFaces, Deck, deckInWords, PAPERS } from '@/ui/print/print-cards';
import { PrintPage, usePrintChoice } from '@/ui/print/print-page';
import { slipsOf, WHO } from './slip-text';
import { usePrintedState } from './use-printed-state';

const { index, ...SHEETS } = PAPERS;

export function Slips() {
  const [who, whoControl] = usePrintChoice('who', 'Slips for', WHO);
  const [paper, paperControl] = usePrintChoice('paper', 'Paper', { ...SHEETS, index });
  const journal = useSkein((skein) => skein.journal);
  const person = useRoute().parameters.get('person');
  const slips = slipsOf(journal, usePrintedState(), person ? { person } : who);
  const faces = cardFaces(slips);
  const why = person
    ? 'That person is not on the roster.'
    : who === 'present'
      ? 'Nobody is checked in yet.'
      : 'Nobody on the roster needs a slip. Choose Everyone, or add people to the Roster.';
  return (
    <PrintPage
      title="Check-in slips"
      back={person || who === 'present' ? 'check-in' : 'hand-outs'}
      choices={[!person && whoControl, paperControl]}
      summary={`${counted(slips.length, 'slip')}: ${deckInWords(faces.length, paper)} They hold only what is ticked under Hand-outs.`}
      nothing={faces.length === 0 && why}
    >
      <Deck paper={paper} faces={faces} />
    </PrintPage>
  );
}

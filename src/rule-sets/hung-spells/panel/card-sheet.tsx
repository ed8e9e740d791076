import { counted, listed } from '@/basics/words';
import type { Chronicle } from '@/chronicle/state';
import { COPIES } from '@/rule-sets/hung-spells/record/card';
import { allSpells, armedSpells, byNumber, cardNumber, type HungSpell } from '@/rule-sets/hung-spells/record/spell';
import { useChronicle } from '@/store/store';
import { Warning } from '@/ui/page/layout';
import { useRoute } from '@/ui/page/route';
import { cardFaces, Deck, deckInWords, PAPERS } from '@/ui/print/print-cards';
import { PrintPage, usePrintChoice } from '@/ui/print/print-page';
import { spellCardText } from './card-text';
import { PrintQuestions, useAskAfterPrinting } from './print-question';
import { PropTag } from './prop-tag';

/** The spells with these numbers, or else all that are armed. One that was never cast has nothing to put on a card. */
function spellsToPrint(state: Chronicle, asked: ReadonlySet<string>): HungSpell[] {
  if (asked.size === 0) return armedSpells(state);
  return allSpells(state)
    .filter((spell) => asked.has(cardNumber(spell)) && spell.state !== 'preparing' && spell.state !== 'failed')
    .sort(byNumber);
}

export function CardSheet() {
  const state = useChronicle();
  const [copy, copyControl] = usePrintChoice('copy', 'Copy', COPIES);
  const [paper, paperControl] = usePrintChoice('paper', 'Paper', PAPERS);
  const asked = new Set(
    useRoute()
      .parameters.get('spells')
      ?.match(/[^\s,]+/g),
  );
  const spells = spellsToPrint(state, asked);
  const found = new Set(spells.map(cardNumber));
  const missing = [...asked].filter((number) => !found.has(number));
  const noCard = missing.length > 0 && `No spell that has been cast has the number ${listed(missing, 6)}.`;

  useAskAfterPrinting(state, spells, copy);

  const faces =
    copy === 'tag'
      ? spells.map((spell) => <PropTag key={spell.id} number={cardNumber(spell)} />)
      : cardFaces(spells.map((spell) => spellCardText(state, spell, copy)));
  return (
    <PrintPage
      title="Spell cards"
      back="hung-spells"
      choices={[copyControl, paperControl]}
      summary={
        <>
          {counted(spells.length, 'spell')}: {deckInWords(faces.length, paper)}
          {noCard && <Warning>{noCard}</Warning>}
        </>
      }
      notice={<PrintQuestions />}
      nothing={spells.length === 0 && (noCard || 'No spell is armed, so there are no cards to print.')}
    >
      <Deck paper={paper} faces={faces} />
    </PrintPage>
  );
}

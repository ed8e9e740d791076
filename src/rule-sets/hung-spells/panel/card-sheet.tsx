import { useEffect } from 'react';
import { counted, listed } from '@/basics/words';
import type { Chronicle } from '@/chronicle/state';
import { cardOf, cardState, markPrinted, printing } from '@/rule-sets/hung-spells/record/card';
import { allSpells, armedSpells, stateOf, type HungSpell } from '@/rule-sets/hung-spells/record/spell';
import { recordEntry } from '@/store/actions';
import { useChronicle } from '@/store/store';
import { Warning } from '@/ui/page/layout';
import { useRoute } from '@/ui/page/route';
import { cardFaces, Deck, deckInWords, PAPERS } from '@/ui/print/print-cards';
import { PrintPage, usePrintChoice } from '@/ui/print/print-page';
import { COPIES, PropTag, spellCardText } from './card-text';

/** The spells with these numbers, or else all that are armed. One that was never cast has nothing to put on a card. */
function spellsToPrint(state: Chronicle, asked: ReadonlySet<string>): HungSpell[] {
  if (asked.size === 0) return armedSpells(state);
  return allSpells(state)
    .filter((spell) => asked.has(String(spell.number)) && spell.state !== 'preparing' && spell.state !== 'failed')
    .sort((a, b) => a.number - b.number);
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
  const found = new Set(spells.map(({ number }) => String(number)));
  const missing = [...asked].filter((number) => !found.has(number));
  const noCard = missing.length > 0 && `No spell that has been cast has the number ${listed(missing, 6)}.`;

  // The event also comes after printing from the browser's own menu. A tag says nothing that could go out of date.
  useEffect(() => {
    function notePrinted() {
      const fresh = spells.filter((spell) => spell.state === 'armed' && cardState(state, spell) !== 'printed');
      if (copy !== 'tag' && fresh.length > 0) void recordEntry(markPrinted, printing(state, fresh));
    }
    window.addEventListener('afterprint', notePrinted);
    return () => window.removeEventListener('afterprint', notePrinted);
  });

  const faces =
    copy === 'tag'
      ? spells.map(({ id, number }) => <PropTag key={id} number={number} />)
      : cardFaces(spells.map((spell) => spellCardText(cardOf(state, spell), stateOf(state, spell), copy)));
  return (
    <PrintPage
      title="Spell cards"
      back="hung-spells"
      choices={[copyControl, paperControl]}
      summary={
        <>
          {counted(spells.length, 'spell')}: {deckInWords(faces.length, paper, 'card')}
          {noCard && <Warning>{noCard}</Warning>}
        </>
      }
      nothing={spells.length === 0 && (noCard || 'No spell is armed, so there are no cards to print.')}
    >
      <Deck paper={paper} faces={faces} />
    </PrintPage>
  );
}

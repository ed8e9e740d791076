import { Grid3x3, Shuffle } from 'lucide-react';
import { useRef, useState } from 'react';
import { capitalised, counted } from '@/basics/words';
import { deal, type Card as PlayingCard } from '@/rule-sets/sorcery/rules/cards';
import { cardsInBrief, HALF_A_CARD, readCards } from '@/rule-sets/sorcery/rules/typed-cards';
import { dice } from '@/store/dice';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { Card } from '@/ui/page/layout';
import { DeckPicker } from './deck-picker';
import { FaceDown, HandView } from './hand-view';
import { Odds } from './odds';
import type { CastState } from './use-cast';
import { Verdict } from './verdict';

function titleOf({ casting, size }: CastState): string {
  if (!casting) return size ? `Draw ${counted(size, 'card')}` : 'The draw';
  return `${capitalised(casting.hand)}: ${casting.automatic ? 'automatic' : counted(casting.points, 'point')}`;
}

/** The chances, then the cards, then what they do. */
export function TheDraw({ cast }: { cast: CastState }) {
  const { form, size, price, casting } = cast;
  const [picking, setPicking] = useState(false);
  const deckButton = useRef<HTMLButtonElement>(null);
  const hand = form.field('cards');
  // The cards that can be read stay on the table while the next is half typed.
  const { cards, problem } = readCards(hand.text);
  function type(text: string) {
    cast.forgetHand();
    hand.onText(text);
  }
  function lay(laid: PlayingCard[]) {
    type(cardsInBrief(laid));
    if (!picking || laid.length !== size) return;
    // The deck makes way for the result.
    setPicking(false);
    deckButton.current?.focus();
  }
  return (
    <Card
      title={titleOf(cast)}
      tight
      className="holds-foot [&_h2]:flex-1 compact:[&_h2~*_svg]:hidden"
      actions={
        <>
          <Button ref={deckButton} icon={Grid3x3} aria-expanded={picking} onClick={() => setPicking(!picking)}>
            Deck
          </Button>
          <Button
            icon={Shuffle}
            look={casting ? 'plain' : 'primary'}
            disabled={!size}
            onClick={() => lay(deal(size ?? 0, dice))}
          >
            Deal
          </Button>
        </>
      }
    >
      <Field
        {...hand}
        hideLabel
        onText={type}
        insist={hand.text.trim() !== '' && (hand.insist || problem?.code !== HALF_A_CARD)}
        // The Spellcasting roll comes after the cards, so Enter here would record too soon.
        input={{ onKeyDown: (event) => event.key === 'Enter' && event.preventDefault() }}
        placeholder="Or type the real cards: AS 10h qd joker"
      />
      {picking ? (
        <DeckPicker cards={cards} onChange={lay} />
      ) : cards.length > 0 ? (
        <HandView cards={cards} aceIsFace={cast.acesAreFaces} />
      ) : (
        <FaceDown count={size ?? 0} />
      )}
      {casting ? <Verdict cast={cast} gist={titleOf(cast)} /> : size && price && <Odds cards={size} price={price} />}
    </Card>
  );
}

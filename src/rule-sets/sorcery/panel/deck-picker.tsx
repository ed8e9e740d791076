import { cardInBrief, cardInWords, indexOf, JOKERS, NATURALS, type Card } from '@/rule-sets/sorcery/rules/cards';
import { toggled } from '@/ui/controls/choices';
import { inkOf } from './card-face';

interface Props {
  cards: readonly Card[];
  onChange: (cards: Card[]) => void;
}

/** The whole deck, to click the cards that were really drawn. */
export function DeckPicker({ cards, onChange }: Props) {
  const button = (card: Card, name: string, face: string, place = '') => (
    <button
      key={card}
      type="button"
      aria-label={name}
      aria-pressed={cards.includes(card)}
      className={`rounded bg-paper py-0.5 touch:min-h-11 font-serif leading-none font-bold whitespace-pre playing-card hover:dimmed aria-pressed:bg-blue-ink aria-pressed:text-white aria-pressed:marked ${inkOf(card)} ${place}`}
      onClick={() => onChange(toggled(cards, card))}
    >
      {face}
    </button>
  );
  return (
    <div
      role="group"
      aria-label="The deck"
      className="grid grid-cols-13 gap-1 touch:grid-cols-7 touch:gap-0.5 compact:-mx-2"
    >
      {NATURALS.map((card) =>
        button(
          card,
          cardInWords(card),
          `${indexOf(card)}\n${cardInBrief(card).slice(-1)}`,
          'touch:nth-[13n+1]:col-start-1',
        ),
      )}
      {JOKERS.map((card, index) => button(card, `${index ? 'second' : 'first'} joker`, 'Joker', 'col-span-3 min-h-7'))}
    </div>
  );
}

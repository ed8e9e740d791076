import { cardInBrief, cardInWords, isJoker, type Card } from '@/rule-sets/sorcery/rules/cards';
import { scoringCards } from '@/rule-sets/sorcery/rules/scoring';
import { CardFace } from './card-face';

/** Cards overlap only when they must: given room, they part by a few pixels. */
const spread = (count: number) => ({ maxWidth: 70 * count - 4 });

/** The cards on the table: those that score are lifted, and the rest are fanned beside them. */
export function HandView({ cards, aceIsFace }: { cards: readonly Card[]; aceIsFace: boolean }) {
  const scorers = scoringCards(cards, aceIsFace);
  const rest = cards.filter((card) => !scorers.some((scorer) => scorer.card === card));
  return (
    <div className="flex flex-wrap justify-center gap-x-2 rounded-xl bg-page p-2 pb-1">
      {scorers.length > 0 && (
        <ul aria-label="Scoring cards" className="flex grow-4" style={spread(scorers.length)}>
          {scorers.map(({ card, as }) => (
            <li
              key={card}
              className={`relative max-w-17.5 grow last:w-16.5 last:grow-0 ${isJoker(card) ? 'w-12.5' : 'w-7'}`}
            >
              <CardFace card={card} as={as} />
              <span className="sr-only">
                {cardInWords(card)}
                {isJoker(card) && ` as the ${cardInWords(as)}`}
              </span>
              <span aria-hidden className="block h-5 w-16.5 text-center whitespace-nowrap text-thread">
                {isJoker(card) && `as ${cardInBrief(as)}`}
              </span>
            </li>
          ))}
        </ul>
      )}
      {rest.length > 0 && (
        <ul aria-label="Other cards" className="flex min-w-0 grow pt-5" style={spread(rest.length)}>
          {rest.map((card) => (
            <li key={card} className="relative w-5.5 min-w-0 grow dimmed last:w-16.5 last:flex-none">
              <CardFace card={card} />
              <span className="sr-only">{cardInWords(card)}</span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** As many backs as there are cards to draw. */
export function FaceDown({ count }: { count: number }) {
  return (
    <div aria-hidden className="flex h-32.5 items-center justify-center rounded-xl bg-page pr-14 pl-2">
      {Array.from({ length: count }, (_, index) => (
        <div key={index} className="w-10 min-w-0" style={{ rotate: `${(index / count - 0.5) * 14 + 7 / count}deg` }}>
          <div className="h-23.5 w-16.5 rounded-md border-3 border-paper bg-[repeating-conic-gradient(from_45deg,var(--color-blue-ink)_0_25%,var(--color-black)_0_50%)] bg-size-[10px_11px] playing-card" />
        </div>
      ))}
    </div>
  );
}

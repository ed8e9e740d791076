import { useEffect, useState } from 'react';
import { ruled } from '@/basics/rulings';
import { aceIsFace, type Price } from '@/rule-sets/sorcery/rules/cast';
import { chancesOf, sampleHands, type Tally } from '@/rule-sets/sorcery/rules/odds';
import { inBackground } from '@/store/step-by-step';
import { useChronicle } from '@/store/store';

const tallies = new Map<string, Tally>();

/** The sample for a draw size, once it is dealt. */
function useTally(cards: number, acesAreFaces: boolean): Tally | undefined {
  const key = `${cards} ${acesAreFaces}`;
  const [, setLatest] = useState<Tally>();
  useEffect(() => {
    if (tallies.has(key)) return undefined;
    return inBackground(sampleHands(cards, acesAreFaces), (tally) => {
      tallies.set(key, tally);
      setLatest(tally);
    });
  }, [key, cards, acesAreFaces]);
  return tallies.get(key);
}

/** What did come up is never rounded away to 0 or 100. */
function about(chance: number | undefined): string {
  if (chance === undefined) return '…';
  if (chance > 0 && chance < 0.01) return 'under 1%';
  return chance > 0.99 && chance < 1 ? 'over 99%' : `about ${Math.round(100 * chance)}%`;
}

const CHANCES = [
  ['cast', 'Cast', 'bg-good'],
  ['clean', 'Cast, no backlash', 'bg-thread'],
  ['backlash', 'Backlash', 'bg-bad'],
] as const;

export function Odds({ cards, price }: { cards: number; price: Price }) {
  const { rulings } = useChronicle();
  const tally = useTally(cards, ruled(rulings, aceIsFace));
  const chances = tally && chancesOf(tally, price, rulings);
  return (
    <div role="group" aria-label="Chances" className="flex flex-col gap-2">
      {CHANCES.map(([name, label, colour]) => (
        <p key={name} className="grid grid-cols-[9rem_1fr_6rem] phone:grid-cols-[8.5rem_1fr_5.5rem] items-center gap-2">
          {label}{' '}
          <span className="h-2.5 overflow-hidden rounded-full bg-line">
            <span className={`block h-full ${colour}`} style={{ width: `${100 * (chances?.[name] ?? 0)}%` }} />
          </span>
          <span className="text-right font-semibold tabular-nums">{about(chances?.[name])}</span>
        </p>
      ))}
      <p className="text-soft">
        From 100,000 sample hands. “Cast” means that the hand pays, before the Spellcasting roll.
      </p>
    </div>
  );
}

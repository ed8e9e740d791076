import { capitalised } from '@/basics/words';
import { chanceInWords, type oddsOf } from '@/rule-sets/dusk/rules/odds';
import { DEGREES, type Degree } from '@/rule-sets/dusk/rules/result';

const COLOURS: Record<Degree, string> = {
  botch: 'bg-bad',
  failure: 'bg-well border border-edge',
  beginning: 'bg-edge',
  partial: 'bg-thread',
  success: 'bg-good/60',
  extraordinary: 'bg-good',
};

/** From botch on the left to extraordinary on the right, each as wide as it is likely. With no `odds`, only the key. */
export function OddsBar({ odds }: { odds?: ReturnType<typeof oddsOf> }) {
  const chance = (degree: Degree) => odds?.degrees[degree] ?? 1;
  const possible = DEGREES.filter((degree) => chance(degree) > 0);
  return (
    <div className="mt-1">
      {!odds && <p className="mb-1 text-soft">Give Spheres and Arete to see the odds.</p>}
      <div aria-hidden className={`flex h-4 gap-0.5 overflow-hidden rounded-full ${odds ? '' : 'opacity-30'}`}>
        {possible.map((degree) => (
          <span
            key={degree}
            className={`min-w-0.5 motion-safe:transition-[flex-grow] ${COLOURS[degree]}`}
            style={{ flexGrow: chance(degree) * 1000 }}
          />
        ))}
      </div>
      <ul aria-label="Odds after this roll" className="mt-1 flex flex-wrap gap-x-3">
        {possible.map((degree) => (
          <li key={degree} className="whitespace-nowrap text-soft">
            <span className={`mr-1 inline-block size-2.5 rounded-full ${COLOURS[degree]}`} />
            {capitalised(degree)} <span className="text-ink tabular-nums">{odds && chanceInWords(chance(degree))}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

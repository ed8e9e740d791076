import { PenLine, Scale } from 'lucide-react';
import { sumInWords, type Receipt as ReceiptData } from '@/basics/receipt';
import type { Engine } from '@/chronicle/engine';
import { useEngine } from '@/store/store';

const rulingTitle = ({ sets }: Engine, id: string): string =>
  sets.flatMap((set) => set.rulings ?? []).find((ruling) => ruling.id === id)?.title ?? id;

/** The working behind an outcome, with the house rules and overrides that changed it. */
export function Receipt({ receipt }: { receipt: Partial<ReceiptData> }) {
  const engine = useEngine();
  const { sums = [], notes = [], rulings = [], overrides = [] } = receipt;
  if (sums.length + notes.length + rulings.length + overrides.length === 0) return null;
  return (
    <div role="note" aria-label="Receipt" className="flex flex-col gap-0.5 border-l-2 border-edge pl-3 text-soft">
      {[...sums.map(sumInWords), ...notes].map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      {rulings.map((id) => (
        <p key={id} className="flex items-center gap-1.5">
          <Scale /> House rule: {rulingTitle(engine, id)}
        </p>
      ))}
      {overrides.map(({ label, computed, used }) => (
        <p key={label} className="flex items-center gap-1.5">
          <PenLine /> Your call: {label} {used}, not {computed}
        </p>
      ))}
    </div>
  );
}

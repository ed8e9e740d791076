import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/ui/controls/button';
import { Tick } from '@/ui/controls/choices';

interface Tally {
  id: string;
  label: string;
  /** The most that it can count for. Past 1, a ticked item can be counted up and down. */
  most: number;
  /** Shown under it while it is ticked. */
  hint?: string;
}

interface Props {
  title: ReactNode;
  items: readonly Tally[];
  /** How much each item counts for, by id. One that is missing or 0 is not ticked. */
  counts: Readonly<Record<string, number>>;
  onCount: (id: string, count: number) => void;
}

/** Circumstances to tick, some of which count more than once. */
export function TallyList({ title, items, counts, onCount }: Props) {
  return (
    <fieldset>
      <legend className="font-semibold">{title}</legend>
      {items.map(({ id, label, most, hint }) => {
        const count = counts[id] ?? 0;
        const step = (by: number) => (
          <Button
            repeats
            icon={by > 0 ? Plus : Minus}
            className="min-h-6 px-1"
            aria-label={`${label}: one ${by > 0 ? 'more' : 'less'}`}
            disabled={count + by > most}
            onClick={() => onCount(id, count + by)}
          />
        );
        return (
          <div key={id}>
            <Tick checked={count > 0} onChange={(on) => onCount(id, Number(on))}>
              {label}
            </Tick>
            {count > 0 && (
              <div className="pl-7 compact:pl-0">
                {most > 1 && (
                  <p className="flex items-center gap-2 tabular-nums">
                    {step(-1)} {count} {step(1)}
                  </p>
                )}
                {hint && <p className="text-soft">{hint}</p>}
              </div>
            )}
          </div>
        );
      })}
    </fieldset>
  );
}

import { useState, type ReactNode } from 'react';
import { withCommas } from '@/basics/words';
import { Button } from './button';

/** The first `step` items, and a button for the next lot, so that a long list never floods the screen. */
export function useShowMore<T>(items: readonly T[], step: number): [shown: readonly T[], more: ReactNode] {
  const [most, setMost] = useState(step);
  if (items.length <= most) return [items, null];
  return [
    items.slice(0, most),
    <Button key="more" look="quiet" className="self-start" onClick={() => setMost(most + 2 * step)}>
      Show more ({withCommas(items.length - most)} left)
    </Button>,
  ];
}

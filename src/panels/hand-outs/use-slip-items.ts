import { useEffect, useMemo, useReducer, useState } from 'react';
import { mustLookFar, lookBack, slipItems, type SlipItem } from '@/chronicle/hand-outs/slip-items';
import { inBackground } from '@/store/step-by-step';
import { useAgenda, useChronicle, useSkein } from '@/store/store';

/** All that could go on slips. While a long log is searched for what ended in earlier nights, it is the last list, if any. */
export function useSlipItems(): SlipItem[] | undefined {
  const [journal, state, { running }] = [useSkein((skein) => skein.journal), useChronicle(), useAgenda()];
  const [looks, noteLook] = useReducer((count: number) => count + 1, 0);
  const isFar = mustLookFar(journal, state);
  // It goes on through any action, since starting again each time might never end.
  useEffect(() => {
    const now = useSkein.getState();
    return isFar ? inBackground(lookBack(now.journal, now.present), noteLook) : undefined;
  }, [isFar, looks]);
  const items = useMemo(
    () => (isFar ? undefined : slipItems(journal, state, running)),
    [isFar, journal, state, running],
  );
  const [last, setLast] = useState(items);
  if (items && items !== last) setLast(items);
  return items ?? last;
}

import { useEffect, useReducer } from 'react';
import { mustLookFar, lookBack, slipItems, type SlipItem } from '@/chronicle/hand-outs/slip-items';
import { inBackground } from '@/store/step-by-step';
import { useAgenda, useChronicle, useSkein } from '@/store/store';

/** All that could go on slips, or nothing while a long log is being searched for what ended in earlier nights. */
export function useSlipItems(): SlipItem[] | undefined {
  const [journal, state, { running }] = [useSkein((skein) => skein.journal), useChronicle(), useAgenda()];
  const [looks, noteLook] = useReducer((count: number) => count + 1, 0);
  const isFar = mustLookFar(journal, state);
  // It goes on through any action, since starting again each time might never end.
  useEffect(() => {
    const now = useSkein.getState();
    return isFar ? inBackground(lookBack(now.journal, now.present), noteLook) : undefined;
  }, [isFar, looks]);
  return isFar ? undefined : slipItems(journal, state, running);
}

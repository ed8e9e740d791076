import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Chronicle } from '@/chronicle/state';
import { useChronicle, useSkein } from '@/store/store';

/** The chronicle when the preview opened, brought up to date by each action and just before printing. */
export function usePrintedState(): Chronicle {
  const present = useChronicle();
  const [glimpse, setGlimpse] = useState(() => useSkein.getState().ticking);
  useEffect(() => {
    const refresh = () => flushSync(() => setGlimpse(useSkein.getState().ticking));
    window.addEventListener('beforeprint', refresh);
    return () => window.removeEventListener('beforeprint', refresh);
  }, []);
  return glimpse.time.now > present.time.now ? glimpse : present;
}

import { useEffect, useState } from 'react';

const SLOW_AFTER = 5000;

/** Whether a wait has gone on long enough to need explaining. */
export function useIsSlow(): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_AFTER);
    return () => clearTimeout(timer);
  }, []);
  return isSlow;
}

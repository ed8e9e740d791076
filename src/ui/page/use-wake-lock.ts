import { useEffect } from 'react';

/** Keeps the screen awake until the returned function is called. A browser may refuse, as on a low battery. */
function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = () => void lock?.then((held) => held?.release());
  // The browser drops the lock whenever the tab is hidden.
  const ask = () => {
    release();
    lock = document.hidden ? undefined : navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  ask();
  document.addEventListener('visibilitychange', ask);
  return () => {
    document.removeEventListener('visibilitychange', ask);
    release();
  };
}

export const useWakeLock = (isWanted = true): void => useEffect(() => (isWanted ? stayAwake() : undefined), [isWanted]);

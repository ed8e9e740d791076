import { useEffect } from 'react';

/** Keeps the screen on. A browser lets the lock go whenever the page is hidden, and may have none to give. */
export function useWakeLock(): void {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => void held?.then((lock) => lock?.release());
    function hold() {
      if (document.visibilityState !== 'visible' || !('wakeLock' in navigator)) return;
      release();
      held = navigator.wakeLock.request('screen').catch(() => undefined);
    }
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      release();
    };
  }, []);
}

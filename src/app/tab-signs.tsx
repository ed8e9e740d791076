import { useEffect } from 'react';
import { gathered } from '@/chronicle/time/agenda';
import { useAgenda, useSkein } from '@/store/store';
import { useTitle } from '@/ui/page/use-title';

/** Keeps the screen awake until the returned function is called. A browser may refuse, as on a low battery. */
function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = () => void lock?.then((held) => held?.release());
  // The browser drops the lock whenever the tab is hidden.
  const ask = () => {
    release();
    lock = document.hidden ? undefined : navigator.wakeLock?.request().catch(() => undefined);
  };
  ask();
  document.addEventListener('visibilitychange', ask);
  return () => {
    document.removeEventListener('visibilitychange', ask);
    release();
  };
}

/** The tab's title counts what is due, and the screen stays awake while a scene is Live. */
export function TabSigns() {
  const due = gathered(useAgenda().due).length;
  const live = useSkein((skein) => skein.present.time.live.length > 0);
  useTitle(due > 0 ? `(${due}) Skein` : 'Skein');
  useEffect(() => (live ? stayAwake() : undefined), [live]);
  return null;
}

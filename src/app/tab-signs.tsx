import { gathered } from '@/chronicle/time/agenda';
import { useAgenda, useSkein } from '@/store/store';
import { useTitle } from '@/ui/page/use-title';
import { useWakeLock } from '@/ui/page/use-wake-lock';

/** The tab's title counts what is due, and the screen stays awake while a scene is Live. */
export function TabSigns() {
  const due = gathered(useAgenda().due).length;
  const live = useSkein((skein) => skein.present.time.live.length > 0);
  useTitle(due > 0 ? `(${due}) Skein` : 'Skein');
  useWakeLock(live);
  return null;
}

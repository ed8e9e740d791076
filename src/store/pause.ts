import { listed } from '@/basics/words';
import { openScenes } from '@/chronicle/state';
import { pauseAll } from '@/chronicle/time/time-entries';
import { recordEntry, showRefusal } from './actions';
import { scenesOutOfTouch } from './company';
import { writeCopy } from './file-copy';
import { useSkein } from './store';

/** An ST who is out of touch would not hear of it, and plays on. So their scene is left running. */
export async function pauseAllInTouch(): Promise<void> {
  const running = openScenes(useSkein.getState().present).filter(({ mode }) => mode !== 'paused');
  const spared = running.filter(({ id }) => scenesOutOfTouch().includes(id));
  if (spared.length > 0 && spared.length === running.length) {
    showRefusal(
      `Left ${listed(
        spared.map(({ name }) => name),
        4,
      )} running, out of touch. No other clock is running.`,
    );
  } else if (await recordEntry(pauseAll, spared.length > 0 ? { spared: spared.map(({ id }) => id) } : {})) return;
  // The kept file is written even if nothing was paused.
  await writeCopy();
}

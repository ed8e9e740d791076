import { Check, LoaderCircle, TriangleAlert } from 'lucide-react';
import { withCommas } from '@/basics/words';
import { isHostKeeping, useHost } from '@/store/host';
import { useSkein } from '@/store/store';

const SAVE_STATES = {
  saved: { words: 'Saved', Icon: Check, look: 'text-soft' },
  saving: { words: 'Saving', Icon: LoaderCircle, look: 'text-soft' },
  'read-only': { words: 'Read only', Icon: TriangleAlert, look: 'font-semibold text-amber' },
  'not-saved': { words: 'Not saved', Icon: TriangleAlert, look: 'font-semibold text-amber' },
};

const hostInWords = (waiting: number): string =>
  waiting > 0 ? `${withCommas(waiting)} waiting for the host` : 'On the host';

/** Says where the last action is. Its width is fixed, so that its neighbours stay under the pointer. */
export function SaveStatus() {
  const { words, ...own } = SAVE_STATES[useSkein((skein) => skein.saveState)];
  const waiting = useHost((host) => host.waiting);
  const isHeldUp = useHost((host) => !!host.waiting && !isHostKeeping(host));
  const width = useHost((host) => (host.news ? 'min-w-20 md:min-w-68' : 'min-w-20'));
  const { Icon, look } = isHeldUp ? SAVE_STATES['not-saved'] : own;
  return (
    <p role="status" className={`flex shrink-0 items-center justify-end gap-1 ${width} ${look}`}>
      <Icon />
      <span>
        {words}
        {waiting !== undefined && <span className="max-md:sr-only"> · {hostInWords(waiting)}</span>}
      </span>
    </p>
  );
}

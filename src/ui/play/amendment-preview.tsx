import { useMemo } from 'react';
import { amendmentBrings } from '@/chronicle/log/amendment-preview';
import type { Action } from '@/chronicle/log/write';
import { preview } from '@/store/actions';
import { useSkein, useTicking } from '@/store/store';
import { Refusal } from '@/ui/page/layout';
import { Changes } from './changes';

/** What else a void or a correction would change, kept true while the clocks run. */
export function AmendmentPreview({ action }: { action: Action }) {
  const journal = useSkein((skein) => skein.journal);
  const now = useTicking(({ time }) => time.now);
  const once = useMemo(() => preview(action, journal), [journal, action]);
  const brings = useMemo(() => {
    // Folding again is slow, and only an amendment that starts or stops a clock depends on when it is made.
    const timely = once.ok && once.value.state.time.live.join() !== journal.state.time.live.join();
    const after = timely ? preview(action, journal) : once;
    return after.ok
      ? amendmentBrings(journal, after.value, Math.max(now, after.value.state.time.now))
      : after.problem.message;
  }, [journal, action, once, now]);
  return (
    <div role="group" aria-label="Preview" className="min-w-0">
      <p className="font-semibold">What else would change</p>
      {typeof brings === 'string' ? (
        <Refusal>{brings}</Refusal>
      ) : (
        <Changes lines={brings} none="Nothing that is running or due." />
      )}
    </div>
  );
}

import { memo } from 'react';
import type { ReactNode } from 'react';
import { secondsInWords } from '@/basics/duration';
import { skipBrings, timeBrings } from '@/chronicle/log/previews';
import { actionOf } from '@/chronicle/log/write';
import { skip } from '@/chronicle/time/time-entries';
import { preview, recordEntry } from '@/store/actions';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Tooltip } from '@/ui/controls/tooltip';
import { Changes } from './changes';

export function SkipPreview({ scene, seconds }: { scene: string; seconds: number }) {
  const journal = useSkein((skein) => skein.journal);
  const ticking = useSkein((skein) => skein.ticking);
  const after = preview(actionOf(skip, { scene, seconds }), journal);
  return (
    <Changes
      lines={after.ok ? timeBrings(journal.engine, ticking, after.value.state) : []}
      none="Nothing ends or falls due."
    />
  );
}

interface Props {
  scene: string;
  seconds: number;
  repeats?: boolean;
  children: ReactNode;
}

/** One click skips. Pointing at it, or tabbing to it, shows what that would bring. */
export const SkipButton = memo(function SkipButton({ scene, seconds, repeats = true, children }: Props) {
  const brings = useSkein(({ agenda, ticking }) => skipBrings(ticking, agenda, scene, seconds));
  const tip = (
    <div className="w-80 max-w-full py-1">
      <p className="mb-1 font-semibold">What {secondsInWords(seconds)} would bring</p>
      <SkipPreview scene={scene} seconds={seconds} />
    </div>
  );
  return (
    <Tooltip tip={tip} atOnce>
      <Button repeats={repeats} className="relative" onClick={() => void recordEntry(skip, { scene, seconds })}>
        {children}
        {brings && <span aria-hidden className="absolute top-1 right-1 size-1.5 rounded-full bg-thread" />}
      </Button>
    </Tooltip>
  );
});

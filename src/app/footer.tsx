import { memo, useSyncExternalStore } from 'react';
import { twoDigits } from '@/basics/duration';
import { NoteBox } from '@/panels/notes/note-box';
import { useSkein } from '@/store/store';
import { Refusal } from '@/ui/page/layout';
import { LastRecorded, RedoButton, UndoButton } from './last-recorded';
import { SaveStatus } from './save-status';

function everySecond(listener: () => void): () => void {
  const timer = setInterval(listener, 1000);
  return () => clearInterval(timer);
}

function WallClock() {
  const face = useSyncExternalStore(everySecond, () => {
    const now = new Date();
    return `${twoDigits(now.getHours())}:${twoDigits(now.getMinutes())}`;
  });
  return (
    <span title="The real time" className="text-soft tabular-nums">
      {face}
    </span>
  );
}

export const Footer = memo(function Footer() {
  const refusal = useSkein((skein) => skein.refusal);
  return (
    <div className="flex items-center gap-2 px-4 py-1.5">
      <UndoButton />
      <RedoButton />
      <div className="min-w-0 grow px-1">
        {refusal && <Refusal>{refusal}</Refusal>}
        <LastRecorded className={refusal ? 'hidden' : 'block truncate'} />
      </div>
      <NoteBox />
      <WallClock />
      <SaveStatus />
    </div>
  );
});

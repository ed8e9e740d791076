import { Redo2, Undo2 } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { twoDigits } from '@/basics/duration';
import { entryInWords } from '@/chronicle/log/wording';
import { toRedo, toUndo } from '@/chronicle/log/write';
import { NoteBox } from '@/panels/notes/note-box';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Refusal } from '@/ui/page/layout';
import { SaveStatus } from './save-status';
import { COMMANDS } from './shell-commands';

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
    <span title="The real time" className="text-soft tabular-nums max-sm:hidden">
      {face}
    </span>
  );
}

export function Footer() {
  const journal = useSkein((skein) => skein.journal);
  const refusal = useSkein((skein) => skein.refusal);
  const [last, undone] = [toUndo(journal), toRedo(journal)];
  const undoable = last && entryInWords(journal, last);
  const line = undone ? entryInWords(journal, undone) : undoable;
  return (
    <div className="flex items-center gap-2 px-4 py-1.5">
      <Button repeats icon={Undo2} disabled={!last} title={undoable} onClick={COMMANDS.undo.run}>
        Undo
      </Button>
      <Button repeats icon={Redo2} disabled={!undone} onClick={COMMANDS.redo.run}>
        Redo
      </Button>
      <div className="min-w-0 grow px-1">
        {refusal && <Refusal>{refusal}</Refusal>}
        <p aria-live="polite" title={line} className={refusal ? 'hidden' : 'truncate'}>
          {/* A new element each time, so that the same words twice are announced twice. */}
          <span key={journal.entries.length}>{line}</span>
        </p>
      </div>
      <NoteBox />
      <WallClock />
      <SaveStatus />
    </div>
  );
}

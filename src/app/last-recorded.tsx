import { Redo2, Undo2 } from 'lucide-react';
import { entryInWords } from '@/chronicle/log/wording';
import { toRedo, toUndo } from '@/chronicle/log/write';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { COMMANDS } from './shell-commands';

export function UndoButton() {
  const journal = useSkein((skein) => skein.journal);
  const last = toUndo(journal);
  return (
    <Button
      repeats
      icon={Undo2}
      className="shrink-0"
      disabled={!last}
      title={last && entryInWords(journal, last)}
      onClick={COMMANDS.undo.run}
    >
      <span className="phone:sr-only">Undo</span>
    </Button>
  );
}

export function RedoButton() {
  const possible = toRedo(useSkein((skein) => skein.journal)) !== undefined;
  return (
    <Button repeats icon={Redo2} disabled={!possible} onClick={COMMANDS.redo.run}>
      Redo
    </Button>
  );
}

/** What this device last did or undid. */
export function LastRecorded({ className }: { className: string }) {
  const journal = useSkein((skein) => skein.journal);
  const entry = toRedo(journal) ?? toUndo(journal);
  const line = entry && entryInWords(journal, entry);
  return (
    <span aria-live="polite" title={line} className={className}>
      {/* A new element for each entry, so that the same words twice are announced twice. */}
      <span key={entry?.id}>{line}</span>
    </span>
  );
}

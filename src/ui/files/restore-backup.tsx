import { Check } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { counted } from '@/basics/words';
import { forgetRefusal, restoreBackup, useRestore } from '@/store/restore';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { FileButton } from '@/ui/controls/file-button';
import { Progress } from '@/ui/controls/progress';
import { Changes } from '@/ui/play/changes';

/** The file input, and how the restore went. `children` go before it in its row. */
export function RestoreBackup({ children }: { children?: ReactNode }) {
  const { progress, refusal, faults, part, restored } = useRestore();
  const open = useSkein((skein) => skein.chronicleId);
  useEffect(() => forgetRefusal, []);
  return (
    <div className="flex flex-col items-start gap-2">
      <div className="flex flex-wrap gap-2">
        {children}
        <FileButton accept=".json" disabled={progress !== undefined} onFile={(file) => void restoreBackup(file)}>
          Restore backup
        </FileButton>
      </div>
      {progress !== undefined && <Progress label="Restoring" share={progress} />}
      {refusal && (
        <div role="alert" className="max-w-full">
          <p className="text-bad">{refusal}</p>
          {faults && <Changes lines={faults} none="" />}
        </div>
      )}
      {part && (
        <Button onClick={() => void part.restore()}>
          Open the {counted(part.length, 'entry', 'entries')} that can be read
        </Button>
      )}
      {restored?.chronicle === open && (
        <p className="flex max-w-full gap-1.5 text-good">
          <Check className="mt-0.5" />
          <span className="min-w-0">{restored.words}</span>
        </p>
      )}
    </div>
  );
}

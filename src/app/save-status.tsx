import { Check, LoaderCircle, TriangleAlert } from 'lucide-react';
import { useSkein } from '@/store/store';

const SAVE_STATES = {
  saved: { words: 'Saved', Icon: Check, look: 'text-soft' },
  saving: { words: 'Saving', Icon: LoaderCircle, look: 'text-soft' },
  'read-only': { words: 'Read only', Icon: TriangleAlert, look: 'font-semibold text-amber' },
  'not-saved': { words: 'Not saved', Icon: TriangleAlert, look: 'font-semibold text-amber' },
};

/** Says where the last action is. */
export function SaveStatus() {
  const { words, Icon, look } = SAVE_STATES[useSkein((skein) => skein.saveState)];
  return (
    <p role="status" className={`flex min-w-20 shrink-0 items-center justify-end gap-1 ${look}`}>
      <Icon />
      <span>{words}</span>
    </p>
  );
}

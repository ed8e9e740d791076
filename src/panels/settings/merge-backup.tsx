import { Check, Merge } from 'lucide-react';
import { useState } from 'react';
import type { Result } from '@/basics/problem';
import { counted } from '@/basics/words';
import { wallTimeOf } from '@/chronicle/log/entry';
import { offerToMerge, type MergeOffer } from '@/store/merge';
import { isReadOnly, useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { FileButton } from '@/ui/controls/file-button';
import { Progress } from '@/ui/controls/progress';
import { Refusal, Warning } from '@/ui/page/layout';
import { WHEN } from './when';

const entriesInWords = ({ entries }: MergeOffer): string => counted(entries.length, 'entry', 'entries');

function Offer({ offer, merge, cancel }: { offer: MergeOffer; merge: () => void; cancel: () => void }) {
  const { entries, from, clashes } = offer;
  const times = entries.map(wallTimeOf).sort((a, b) => a - b);
  return (
    <section aria-label="What merging adds" className="flex w-full flex-col gap-2 rounded-lg border border-edge p-3">
      <p className="font-semibold">
        Merging adds {entriesInWords(offer)}, made {WHEN.formatRange(times[0] ?? 0, times.at(-1) ?? 0)}.
      </p>
      <ul className="list-disc pl-5">
        {from.map(({ name, count }) => (
          <li key={name}>
            {counted(count, 'entry', 'entries')} from {name}
          </li>
        ))}
      </ul>
      {clashes > 0 && <Warning>{counted(clashes, 'clash', 'clashes')} will wait under Due for you to settle.</Warning>}
      <p className="text-soft">Undo does not take a merge back, but the Log can void any entry.</p>
      <div className="flex flex-wrap gap-2">
        <Button look="primary" icon={Merge} autoFocus onClick={merge}>
          Merge {entriesInWords(offer)}
        </Button>
        <Button onClick={cancel}>Cancel</Button>
      </div>
    </section>
  );
}

type Step = { reading: true } | { refusal: string } | { offer: MergeOffer } | { done: string };

function stepAfter(offered: Result<MergeOffer>): Step {
  if (!offered.ok) return { refusal: offered.problem.message };
  const offer = offered.value;
  return offer.entries.length > 0
    ? { offer }
    : { done: 'Nothing to merge: this chronicle has all that the backup has.' };
}

/** Takes in what another ST's backup has besides, once the ST has seen what that is. */
export function MergeBackup() {
  const [step, setStep] = useState<Step>();
  const readOnly = useSkein(isReadOnly);
  const isReading = !!step && 'reading' in step;
  function read(file: File) {
    setStep({ reading: true });
    void offerToMerge(file).then((offered) => setStep(stepAfter(offered)));
  }
  function merge(offer: MergeOffer) {
    const merged = offer.merge();
    setStep(merged.ok ? { done: `Merged ${entriesInWords(offer)}.` } : { refusal: merged.problem.message });
  }
  return (
    <div className="flex flex-col items-start gap-2 border-t pt-3">
      <p className="text-soft">Merging adds what another ST did in their copy of this chronicle.</p>
      <FileButton accept=".json" disabled={readOnly || isReading} onFile={read}>
        Merge backup
      </FileButton>
      {isReading && <Progress label="Reading the backup" />}
      {step && 'refusal' in step && <Refusal>{step.refusal}</Refusal>}
      {step && 'offer' in step && (
        <Offer offer={step.offer} merge={() => merge(step.offer)} cancel={() => setStep(undefined)} />
      )}
      {step && 'done' in step && (
        <p aria-live="polite" className="flex gap-1.5 text-good">
          <Check className="mt-0.5" />
          <span className="min-w-0">{step.done}</span>
        </p>
      )}
    </div>
  );
}

// A browser does not tell a page whether its print dialog was cancelled, so the ST is asked, and need not answer.
import { Printer } from 'lucide-react';
import { useEffect } from 'react';
import * as v from 'valibot';
import { counted } from '@/basics/words';
import type { Chronicle } from '@/chronicle/state';
import {
  markPrinted,
  printingSchema,
  resolvePrinting,
  TRACKED_COPIES,
  type TrackedCopy,
} from '@/rule-sets/hung-spells/record/printing';
import type { HungSpell } from '@/rule-sets/hung-spells/record/spell';
import { recordEntry } from '@/store/actions';
import { setDraft, useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';

const keyOf = (copy: TrackedCopy) => `hanging/printing/${copy}`;
const askedSchema = v.optional(printingSchema);

/** Notes the cards as they went to the printer, by the Print button or the browser's own menu. */
export function useAskAfterPrinting(state: Chronicle, spells: readonly HungSpell[], copy: TrackedCopy | 'tag'): void {
  useEffect(() => {
    const ask = () => copy !== 'tag' && setDraft(keyOf(copy), resolvePrinting({ spells, copy }, state));
    window.addEventListener('beforeprint', ask);
    return () => window.removeEventListener('beforeprint', ask);
  });
}

function Question({ copy }: { copy: TrackedCopy }) {
  const { waiting } = useChronicle().sets.hanging;
  const [asked, setAsked] = useDraft(keyOf(copy), askedSchema, undefined);
  const cards =
    asked?.cards.filter(({ spell, fingerprint }) => waiting[spell] && waiting[spell].printed?.[copy] !== fingerprint) ??
    [];
  if (cards.length === 0) return null;
  const question = `Did the ${copy === 'st' ? 'ST’s' : 'owner’s'} ${cards.length === 1 ? 'copy' : 'copies'} of ${counted(cards.length, 'new or changed card')} come out?`;
  function answer(yes: boolean) {
    setAsked(undefined);
    if (yes) void recordEntry(markPrinted, { copy, cards });
  }
  return (
    <div
      role="group"
      aria-label={question}
      className="flex flex-wrap items-center gap-2 rounded-lg bg-amber-wash px-3 py-1.5 text-left"
    >
      <Printer className="text-amber" />
      <p className="mr-auto text-amber">{question}</p>
      <Button onClick={() => answer(true)}>Mark as printed</Button>
      <Button look="quiet" onClick={() => answer(false)}>
        Not printed
      </Button>
    </div>
  );
}

export const PrintQuestions = () => TRACKED_COPIES.map((copy) => <Question key={copy} copy={copy} />);

// What has been typed into a form, kept as a draft, and how the last try at recording it went.
import { useState } from 'react';
import * as v from 'valibot';
import type { Chronicle } from '@/chronicle/state';
import { setDraft, useDraft } from '@/store/drafts';
import { useChronicle, useSkein } from '@/store/store';

const rowSchema = v.record(v.string(), v.string());
const textsSchema = v.record(v.string(), v.union([v.string(), v.array(rowSchema)]));
const NOTHING_TYPED = {};

/** The text in each box of one row of a list. */
export type RowTexts = v.InferOutput<typeof rowSchema>;
/** By field: the text in its box, or the rows of its list. A field that was never touched is absent. */
export type Texts = v.InferOutput<typeof textsSchema>;

export interface Typed {
  key: string;
  state: Chronicle;
  texts: Texts;
  /** The texts now, which within an event may be ahead of `texts`. */
  latest(): Texts;
  /** `undefined` puts a field back to its default. */
  write(changes: Partial<Texts>): void;
  /** The ST has tried to record, so blank fields show as mistakes. */
  insisting: boolean;
  refusal: string | undefined;
  /** Notes a try that failed. With no refusal, the fields themselves were at fault. */
  fail(refusal?: string): void;
  forgetTry(): void;
}

export function useTyped(key: string): Typed {
  const state = useChronicle();
  const [texts] = useDraft(key, textsSchema, NOTHING_TYPED);
  const [tried, setTried] = useState<{ key: string; refusal?: string }>();
  const own = tried?.key === key ? tried : undefined;
  const latest = (): Texts => {
    const draft = useSkein.getState().drafts[key];
    return v.is(textsSchema, draft) ? draft : {};
  };
  return {
    key,
    state,
    texts,
    latest,
    write(changes) {
      const kept = Object.entries({ ...latest(), ...changes }).filter(([, text]) => text !== undefined);
      setDraft(key, kept.length > 0 ? Object.fromEntries(kept) : undefined);
    },
    insisting: own !== undefined && own.refusal === undefined,
    refusal: own?.refusal,
    fail: (refusal) => setTried({ key, refusal }),
    forgetTry: () => setTried(undefined),
  };
}

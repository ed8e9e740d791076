import { useEffect, useEffectEvent, useRef, useState } from 'react';
import * as v from 'valibot';
import type { Field } from '@/basics/fields';
import type { Action } from '@/chronicle/log/write';
import { showRefusal, tryAction } from '@/store/actions';
import { useDraft } from '@/store/drafts';
import { useSkein } from '@/store/store';
import { fromText, toText } from '@/ui/forms/field-text';

export interface Editable<T> {
  /** Where half-typed or refused text is kept. */
  draftKey: string;
  label: string;
  schema: Field<T>;
  value: T;
  action: (value: T) => Action;
  onRecorded?: () => void;
}

const draftSchema = v.optional(v.string());

/** Whether a scroll has taken the box that has the cursor out of sight. */
function scrolledAway({ target }: Event): boolean {
  const [box, frame] = [document.activeElement, target];
  if (!box || !(frame instanceof Node) || frame === box || !frame.contains(box)) return false;
  const { top, bottom } = frame instanceof Element ? frame.getBoundingClientRect() : { top: 0, bottom: innerHeight };
  const own = box.getBoundingClientRect();
  return own.top < top || own.top > bottom;
}

/** The text in the box of one stored value. What is typed is recorded however the box is left. */
export function useEdit<T>({ draftKey, label, schema, value, action, onRecorded }: Editable<T>) {
  const [draft, setDraft] = useDraft(draftKey, draftSchema, undefined);
  const [refusal, setRefusal] = useState<string>();
  const [typed, setTyped] = useState<string>();
  const sending = useRef<string>(undefined);
  const stored = toText(schema, value);
  const read = (text: string) => fromText(schema, text, useSkein.getState().present);
  const isKept = (text: string) => useSkein.getState().drafts[draftKey] === text;
  const typedHere = draft !== undefined && draft === typed;

  async function record(text: string | undefined, refuse: (message: string) => void = setRefusal) {
    // Enter and then leaving the box are one edit. A draft that has gone was put back, or was another chronicle's.
    if (text === undefined || text === sending.current || !isKept(text)) return;
    const result = read(text);
    if (!result.ok) return refuse(result.problem.message);
    if (sending.current === undefined && toText(schema, result.value) === stored) return setDraft(undefined);
    sending.current = text;
    const done = await tryAction(action(result.value));
    if (sending.current === text) sending.current = undefined;
    if (!done.ok) return refuse(done.problem.message);
    if (isKept(text)) setDraft(undefined);
    onRecorded?.();
  }

  // A browser tells of no blur when it takes a box away, as on Back, and nobody would see a message beside it.
  const recordUnseen = useEffectEvent(() => {
    if (typedHere) void record(draft, (message) => showRefusal(`${label} was not recorded. ${message}`));
  });
  useEffect(() => () => recordUnseen(), []);
  useEffect(() => {
    if (!typedHere || refusal !== undefined) return undefined;
    const onScroll = (event: Event) => scrolledAway(event) && recordUnseen();
    document.addEventListener('scroll', onScroll, true);
    return () => document.removeEventListener('scroll', onScroll, true);
  }, [typedHere, refusal]);

  function type(text: string) {
    setDraft(text);
    setTyped(text);
    setRefusal(undefined);
  }
  const reading = draft === undefined ? undefined : read(draft);
  // Text from before a reload must not pass for the stored value, or be recorded over a newer one unasked.
  const leftOver =
    typedHere || draft === stored ? undefined : `Not recorded. Enter keeps it; Esc puts back ${stored || 'the blank'}.`;
  return {
    text: draft ?? stored,
    error: reading && (refusal ?? (reading.ok ? leftOver : reading.problem.message)),
    /** Whether the error stands, rather than being that of text half typed. */
    insist: refusal !== undefined || !typedHere,
    type,
    keep: () => void record(draft),
    leave: () => void (typedHere && record(draft)),
    putBack: () => setDraft(undefined),
    /** Records a choice at once. If it is refused, the stored one shows again. */
    choose: (text: string) => {
      type(text);
      void record(text, (message) => {
        setDraft(undefined);
        showRefusal(message);
      });
    },
  };
}

export type Edit = ReturnType<typeof useEdit>;

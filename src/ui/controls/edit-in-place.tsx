import { useRef, useState } from 'react';
import * as v from 'valibot';
import { specOf, type Field as FieldSchema } from '@/basics/fields';
import type { Action } from '@/chronicle/log/write';
import { tryAction } from '@/store/actions';
import { useDraft } from '@/store/drafts';
import { useSkein } from '@/store/store';
import { Field } from '@/ui/forms/field';
import { fromText, toText } from '@/ui/forms/field-text';

interface Props<T> {
  /** Where half-typed or refused text is kept. */
  draftKey: string;
  label: string;
  /** Shows the label and a full box, as in a form, rather than sitting in a table's cell. */
  labelled?: boolean;
  schema: FieldSchema<T>;
  value: T;
  action: (value: T) => Action;
  placeholder?: string;
  className?: string;
}

const draftSchema = v.optional(v.string());

/** One stored value, recorded on Enter or on leaving the box. Escape puts it back. */
export function EditInPlace<T>({
  draftKey,
  label,
  labelled,
  schema,
  value,
  action,
  placeholder,
  className = '',
}: Props<T>) {
  const [draft, setDraft] = useDraft(draftKey, draftSchema, undefined);
  const [refusal, setRefusal] = useState<string>();
  const [typedHere, setTypedHere] = useState(false);
  const sending = useRef<string>(undefined);
  const stored = toText(schema, value);
  const read = (text: string) => fromText(schema, text, useSkein.getState().present);
  const { control } = specOf(schema);

  async function commit(text: string | undefined) {
    // Enter and then leaving the box are one edit.
    if (text === undefined || text === sending.current) return;
    const result = read(text);
    if (!result.ok) return setRefusal(result.problem.message);
    sending.current = text;
    const done = toText(schema, result.value) === stored ? undefined : await tryAction(action(result.value));
    sending.current = undefined;
    if (done?.ok === false) setRefusal(done.problem.message);
    else if (useSkein.getState().drafts[draftKey] === text) setDraft(undefined);
  }

  const problem = draft === undefined ? undefined : read(draft);
  // Text from before a reload must not pass for the stored value, or be recorded over a newer one unasked.
  const leftOver =
    typedHere || draft === stored ? undefined : `Not recorded. Enter keeps it; Esc puts back ${stored || 'the blank'}.`;
  return (
    <Field
      {...{ schema, label, placeholder }}
      hideLabel={!labelled}
      text={draft ?? stored}
      error={problem && (refusal ?? (problem.ok ? leftOver : problem.problem.message))}
      insist={refusal !== undefined || !typedHere}
      onText={(text) => {
        setDraft(text);
        setTypedHere(true);
        setRefusal(undefined);
        if (control === 'choice' || control === 'scene' || control === 'flag') void commit(text);
      }}
      onBlur={() => typedHere && void commit(draft)}
      input={{
        className: `${labelled ? '' : 'input-in-place'} ${className}`,
        onKeyDown: ({ key }) => {
          if (key === 'Enter') void commit(draft);
          if (key === 'Escape') setDraft(undefined);
        },
      }}
    />
  );
}

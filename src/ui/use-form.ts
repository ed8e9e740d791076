import { useState } from 'react';
import * as v from 'valibot';
import { setTrait } from '@/chronicle/core/people-entries';
import { traitOf, traitValue, type Trait } from '@/chronicle/traits';
import type { Action } from '@/chronicle/write';
import { specOf } from '@/rules/fields';
import { valueInWords } from '@/rules/leaves';
import type { Override } from '@/rules/receipt';
import { attempt, record } from '@/store/actions';
import { setDraft, useDraft } from '@/store/drafts';
import { useChronicle, useSkein } from '@/store/store';
import type { Binding } from './field';
import { fromText, NEW_NAME, personInText, toText } from './field-text';
import { addByName } from './person-picker';

type Fields = Record<string, v.GenericSchema>;
export type Values<F extends Fields> = { [Name in keyof F]: v.InferOutput<F[Name]> };
type Name<F> = keyof F & string;

interface Options<F extends Fields> {
  /** What each field holds until the ST types in it. */
  defaults?: Partial<Values<F>>;
  /** The defaults are Skein's own results, so typing over one is an override, which can be taken back. */
  computed?: boolean;
  /** For a person field, the fields that picking someone fills in from their sheet. */
  fills?: { [Picker in Name<F>]?: { [Filled in Name<F>]?: Trait } };
  /** The fields that stay as they are after recording. */
  keep?: readonly Name<F>[];
  /** The Kind of a person made on the spot; a mage unless given. */
  newKind?: string;
}

export interface Form<F extends Fields> {
  /** The values of those fields that can be read. */
  values: Partial<Values<F>>;
  /** All the values, if every field can be read. */
  complete: Values<F> | undefined;
  /** Where the ST typed over a computed value, for the receipt. */
  overrides: Override[];
  /** Why the last try at recording was refused. */
  refusal: string | undefined;
  /** Spread onto a `Field`. */
  field(name: Name<F>): Binding;
  /** Fills fields as if typed. `undefined` puts one back to its default. */
  set(values: Partial<Values<F>>): void;
  reset(): void;
  /** For a form that is recorded along with another: gives `complete`, or shows why there is none. */
  insist(): Values<F> | undefined;
  /** Records the action made from the values, if they can be read, and gives the new entry's id. */
  submit(toAction: (values: Values<F>) => Action | undefined): Promise<string | undefined>;
}

const typedSchema = v.record(v.string(), v.string());
const NOTHING_TYPED = {};

/** A form over a set of fields. What is typed is a draft, kept under `key`. */
export function useForm<F extends Fields>(key: string, fields: F, options: Options<NoInfer<F>> = {}): Form<F> {
  const state = useChronicle();
  const [typed] = useDraft(key, typedSchema, NOTHING_TYPED);
  const [tried, setTried] = useState<{ key: string; refusal?: string }>();
  const defaults: Record<string, unknown> = options.defaults ?? {};
  const fills: Record<string, Record<string, Trait | undefined> | undefined> = options.fills ?? {};

  const latest = (): Record<string, string> => {
    const draft = useSkein.getState().drafts[key];
    return v.is(typedSchema, draft) ? draft : {};
  };
  function write(changes: Record<string, string | undefined>): void {
    const kept = Object.entries({ ...latest(), ...changes }).filter(([, text]) => text !== undefined);
    setDraft(key, kept.length > 0 ? Object.fromEntries(kept) : undefined);
  }

  function sheetFor(name: string) {
    const [picker, filled] = Object.entries(fills).find(([, each]) => each?.[name]) ?? [];
    const person = picker === undefined ? undefined : personInText(state, textOf(picker));
    const trait = filled?.[name];
    return person && trait && { person, trait, value: traitOf(person, trait) };
  }
  function textOf(name: string): string {
    const schema = fields[name];
    return typed[name] ?? (schema ? toText(schema, sheetFor(name)?.value ?? defaults[name]) : '');
  }

  const readings = Object.entries(fields).map(([name, schema]) => {
    const untouched = typed[name] === undefined && sheetFor(name)?.value === undefined && defaults[name] !== undefined;
    // A default is used as it is, since its words might be read another way today.
    const asGiven = untouched && specOf(schema).control !== 'person' && v.is(schema, defaults[name]);
    const read = asGiven ? { ok: true as const, value: defaults[name] } : fromText(schema, textOf(name), state);
    const isOverride =
      options.computed === true &&
      defaults[name] !== undefined &&
      read.ok &&
      toText(schema, read.value) !== toText(schema, defaults[name]);
    return { name, schema, read, isOverride };
  });
  const values = Object.fromEntries(readings.flatMap(({ name, read }) => (read.ok ? [[name, read.value]] : [])));
  const problems = readings.flatMap(({ name, read }) => (read.ok ? [] : [{ name, ...read.problem }]));

  function type(name: string, text: string): void {
    const [was, is] = [personInText(state, textOf(name)), personInText(state, text)];
    // Numbers typed for one person are not another's.
    const stale = Object.entries(was === is ? {} : (fills[name] ?? {})).filter(
      ([, trait]) => was !== undefined || (trait && traitOf(is, trait) !== undefined),
    );
    write({ ...Object.fromEntries(stale.map(([each]) => [each, undefined])), [name]: text });
    if (tried?.refusal) setTried(undefined);
  }

  function suggestionFor({ name, schema, isOverride }: (typeof readings)[number]): Binding['suggestion'] {
    const backToDefault = () => write({ [name]: undefined });
    if (isOverride) return { words: `Back to ${valueInWords(schema, defaults[name])}`, take: backToDefault };
    const [sheet, value] = [sheetFor(name), values[name]];
    if (!sheet || typed[name] === undefined || value === sheet.value) return undefined;
    if (!v.is(traitValue, value) || !v.is(sheet.trait.schema, value)) return undefined;
    return {
      words: `Save to ${sheet.person.name}’s sheet`,
      take: () => void record(setTrait, { person: sheet.person.id, trait: sheet.trait.id, value }).then(backToDefault),
    };
  }

  async function submit(toAction: (values: Values<F>) => Action | undefined): Promise<string | undefined> {
    const stopped = problems.some(({ code }) => code !== NEW_NAME);
    setTried(stopped ? { key } : undefined);
    if (stopped) return undefined;
    const all = { ...values };
    for (const { name } of problems) {
      all[name] =
        personInText(useSkein.getState().present, textOf(name))?.id ??
        (await addByName(textOf(name), options.newKind ?? 'mage'));
      if (all[name] === undefined) return undefined;
    }
    const action = toAction(all as Values<F>);
    if (!action) return undefined;
    // Cleared at once, so that what is typed next is not lost; put back if the action is refused.
    const before = latest();
    write(
      Object.fromEntries(
        Object.keys(before)
          .filter((name) => !options.keep?.includes(name))
          .map((name) => [name, undefined]),
      ),
    );
    const result = await attempt(action);
    if (result.ok) return result.value;
    write({ ...before, ...latest() });
    setTried({ key, refusal: result.problem.message });
    return undefined;
  }

  const complete = problems.length === 0 ? (values as Values<F>) : undefined;
  return {
    values: values as Partial<Values<F>>,
    complete,
    overrides: readings
      .filter(({ isOverride }) => isOverride)
      .map(({ name, schema }) => ({
        label: specOf(schema).label,
        computed: valueInWords(schema, defaults[name]),
        used: valueInWords(schema, values[name]),
      })),
    refusal: tried?.key === key ? tried.refusal : undefined,
    field(name) {
      const reading = readings.find((each) => each.name === name);
      if (!reading) throw new Error(`The form has no field ${name}.`);
      return {
        schema: reading.schema,
        text: textOf(name),
        onText: (text) => type(name, text),
        error: problems.find((problem) => problem.name === name && problem.code !== NEW_NAME)?.message,
        insist: tried?.key === key && tried.refusal === undefined,
        suggestion: suggestionFor(reading),
        newKind: options.newKind,
      };
    },
    set(changes) {
      for (const { name, schema } of readings.filter((each) => each.name in changes)) {
        if (changes[name] === undefined) write({ [name]: undefined });
        else type(name, toText(schema, changes[name]));
      }
    },
    reset() {
      setDraft(key, undefined);
      setTried(undefined);
    },
    insist() {
      if (!complete) setTried({ key });
      return complete;
    },
    submit,
  };
}

/** A form over Skein's own results. Typing over one is an override, which goes on the receipt and can be taken back. */
export const useResults = <F extends Fields>(
  key: string,
  fields: F,
  defaults: Options<NoInfer<F>>['defaults'],
): Form<F> => useForm(key, fields, { defaults, computed: true });

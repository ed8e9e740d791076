// A field is a schema that also knows its label and how it is typed. The same field checks a form, a stored
// entry, a roster cell, a house rule and a correction in the Log.
import * as v from 'valibot';
import { unmarked } from './direction';
import { LONGEST, parseDuration, secondsInWords, type Duration } from './duration';
import { ok, refuse, type Result } from './problem';
import { capitalised, comparable, listed, plainDigits, withCommas } from './words';

export const TEXT_LIMIT = 10_000;

export interface Option {
  readonly value: string;
  readonly label: string;
}

interface FieldSpec<T = unknown> {
  readonly label: string;
  readonly control: 'number' | 'text' | 'long-text' | 'choice' | 'flag' | 'duration' | 'person' | 'scene';
  /** The choices, or for a text box the suggestions. */
  readonly options?: readonly Option[];
  readonly bounds?: readonly [least: number, most: number];
  /** Reads trimmed text that is not blank. */
  parse(text: string, turnSeconds: number): Result<T>;
  /** Text that `parse` reads back. */
  format(value: T): string;
}

/** A schema, and what it declares about itself. One with a `spec` is typed in a box of its own. */
export interface Field<T = unknown> extends v.GenericSchema<T, T> {
  readonly spec?: FieldSpec<T>;
  /** False for a part of an entry that the Log must not offer to correct, whatever fields it holds. */
  readonly correctable?: false;
}

export type Fields = Record<string, v.GenericSchema>;
export type Values<F extends Fields> = { [Name in keyof F]: v.InferOutput<F[Name]> };

/** Makes a new kind of field, such as typed dice. */
export const field = <T>(schema: Field<T>, spec: FieldSpec<T>): Field<T> => ({ ...schema, spec });

/** Marks a part of an entry as only evidence for the outcome beside it, so that correcting it would change nothing. */
export const evidence = <Schema extends v.GenericSchema>(schema: Schema): Schema => ({ ...schema, correctable: false });

/** A field's spec, seen through `v.optional`; none for a schema that is not a field. */
export function findSpec(schema: object): FieldSpec | undefined {
  const { spec, wrapped } = schema as Field & { wrapped?: Field };
  return spec ?? wrapped?.spec;
}

export function specOf(schema: object): FieldSpec {
  const spec = findSpec(schema);
  if (!spec) throw new Error('This schema is not a field.');
  return spec;
}

/** Reads what was typed. Blank text is `undefined` for an optional field, and otherwise a problem. */
export function readField<T>(schema: Field<T>, typed: string, turnSeconds: number): Result<T> {
  const spec = specOf(schema) as FieldSpec<T>;
  const text = typed.trim();
  if (text.length > TEXT_LIMIT) return refuse('too-long', `${spec.label} can hold 10,000 characters at most.`);
  if (text !== '') return spec.parse(text, turnSeconds);
  const blank = v.safeParse(schema, spec.control === 'flag' ? false : undefined);
  return blank.success ? ok(blank.output) : refuse('blank', `${spec.label} is needed.`);
}

export const showField = <T>(schema: Field<T>, value: T | undefined): string =>
  value === undefined ? '' : unmarked(specOf(schema).format(value));

export const inBounds = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export function whole(label: string, least: number, most: number): Field<number> {
  const schema = inBounds(least, most);
  return field<number>(schema, {
    label,
    control: 'number',
    bounds: [least, most],
    format: (value) => String(value).replace('-', '−'),
    parse(text) {
      const plain = plainDigits(text);
      // Adding zero turns "-0" into 0.
      const value = /^[+-]?\d+(\.0+)?$/.test(plain) ? Number(plain) + 0 : NaN;
      if (v.is(schema, value)) return ok(value);
      const bounds = `${least} to ${withCommas(most)}`.replace('-', '−');
      return refuse('out-of-range', `${label} must be a whole number from ${bounds}.`);
    },
  });
}

export function text(label: string, more: { long?: boolean; suggest?: readonly string[] } = {}): Field<string> {
  return field<string>(v.pipe(v.string(), v.nonEmpty(), v.maxLength(TEXT_LIMIT)), {
    label,
    control: more.long ? 'long-text' : 'text',
    options: more.suggest?.map((value) => ({ value, label: value })),
    format: String,
    parse: ok,
  });
}

/** One of a fixed list. An option's label is its value with a capital, unless `labels` gives another. */
export function choice<const T extends string>(
  label: string,
  values: readonly T[],
  labels: Partial<Record<NoInfer<T>, string>> = {},
): Field<T> {
  const options = values.map((value) => ({ value, label: labels[value] ?? capitalised(value) }));
  return field<T>(v.picklist(values), {
    label,
    control: 'choice',
    options,
    format: String,
    parse(typed) {
      const found = options.find((option) => [option.value, option.label].map(comparable).includes(comparable(typed)));
      const known = listed(options.map((option) => option.label));
      return found ? ok(found.value) : refuse('unknown-choice', `“${typed}” is not one of ${known}.`);
    },
  });
}

export const flag = (label: string): Field<boolean> =>
  field(v.boolean(), { label, control: 'flag', format: (on) => (on ? 'yes' : ''), parse: () => ok(true) });

const suggestions = (...words: string[]) => words.map((value) => ({ value, label: value }));

export const duration = (label: string): Field<Duration> =>
  field<Duration>(
    v.object({ words: v.string(), ends: v.union([inBounds(0, LONGEST), v.picklist(['scene', 'never'])]) }),
    {
      label,
      control: 'duration',
      options: suggestions('1 turn', '10 minutes', '1 hour', '1 scene', '1 day', '1 week', '1 month', 'indefinite'),
      format: ({ words }) => words,
      parse: parseDuration,
    },
  );

/** A fixed length of story time, typed as a duration and kept as seconds. */
export const length = (label: string): Field<number> =>
  field<number>(inBounds(0, LONGEST), {
    label,
    control: 'duration',
    options: suggestions('1 turn', '10 minutes', '30 minutes', '1 hour', '1 day', '1 week'),
    format: secondsInWords,
    parse(typed, turnSeconds) {
      const read = parseDuration(typed, turnSeconds);
      if (!read.ok) return read;
      const { ends } = read.value;
      return typeof ends === 'number' ? ok(ends) : refuse('no-length', `${label} needs a length, such as “2 hours”.`);
    },
  });

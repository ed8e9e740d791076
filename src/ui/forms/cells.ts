// A cell is one box of a form, with what its text reads as.
import * as v from 'valibot';
import { specOf, type Field } from '@/basics/fields';
import { ok, type Result } from '@/basics/problem';
import type { Chronicle } from '@/chronicle/state';
import { fromText, NEW_NAME, toText } from './field-text';

export interface Cell {
  name: string;
  schema: Field;
  text: string;
  read: Result<unknown>;
}

/** `fallback` is what the box holds until something is typed in it. */
export function cellOf(state: Chronicle, name: string, schema: Field, typed: unknown, fallback: unknown): Cell {
  if (typeof typed === 'string') return { name, schema, text: typed, read: fromText(schema, typed, state) };
  const text = toText(schema, fallback);
  // A default is used as it is, since its words might be read another way today.
  const asGiven = fallback !== undefined && specOf(schema).control !== 'person' && v.is(schema, fallback);
  return { name, schema, text, read: asGiven ? ok(fallback) : fromText(schema, text, state) };
}

/** A name that is not on the roster is no mistake: recording adds the person. */
export const mistakeIn = ({ read }: Cell): string | undefined =>
  read.ok || read.problem.code === NEW_NAME ? undefined : read.problem.message;

/** The values of those cells that can be read. `idFor` gives new names their ids. */
export const valuesIn = (cells: readonly Cell[], idFor?: (name: string) => string): Record<string, unknown> =>
  Object.fromEntries(
    cells.flatMap(({ name, text, read }) => (read.ok ? [[name, read.value]] : idFor ? [[name, idFor(text)]] : [])),
  );

// Finds the fields inside a nested schema, so that a form can be drawn for any entry or ruling.
import * as v from 'valibot';
import { findSpec, showField, specOf, type Field } from './fields';

export type Path = readonly (string | number)[];

export interface Leaf {
  path: Path;
  schema: Field;
  value: unknown;
}

/** The keys by which valibot's containers hold their parts. */
interface Container extends Field {
  wrapped?: Container;
  entries?: Record<string, Container>;
  items?: Container[];
  item?: Container;
  options?: Container[];
}

export function leavesOf(schema: Container, value: unknown, path: Path = []): Leaf[] {
  if ((schema.wrapped ?? schema).correctable === false) return [];
  if (findSpec(schema)) return [{ path, schema, value }];
  if (typeof value !== 'object' || value === null) return [];
  if (schema.type === 'intersect') return (schema.options ?? []).flatMap((part) => leavesOf(part, value, path));
  const { wrapped, entries, items, item, options } = schema;
  const inner = wrapped ?? (schema.type === 'picklist' ? undefined : options?.find((option) => v.is(option, value)));
  if (inner) return leavesOf(inner, value, path);
  if (Array.isArray(value)) {
    return value.flatMap((each, index) => leavesOf(items?.[index] ?? item ?? v.unknown(), each, [...path, index]));
  }
  return Object.entries(entries ?? {}).flatMap(([key, part]) =>
    leavesOf(part, Reflect.get(value, key), [...path, key]),
  );
}

/** A copy of `whole` with one leaf replaced. */
export function withLeaf(whole: unknown, [key, ...rest]: Path, leaf: unknown): unknown {
  if (key === undefined) return leaf;
  const container = Object(whole) as object;
  const part = withLeaf(Reflect.get(container, key), rest, leaf);
  return Array.isArray(container) ? container.with(Number(key), part) : { ...container, [key]: part };
}

/** A field's value as the ST reads it. */
export function valueInWords(schema: Field, value: unknown): string {
  const { control, options } = specOf(schema);
  if (control === 'flag') return value ? 'yes' : 'no';
  return (control === 'choice' && options?.find((option) => option.value === value)?.label) || showField(schema, value);
}

export const leafInWords = ({ schema, value }: Leaf): string => valueInWords(schema, value);

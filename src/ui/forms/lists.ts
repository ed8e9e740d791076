// A form's field may be a list of rows, which the ST adds and removes.
import * as v from 'valibot';
import { specOf, type Fields, type Values } from '@/basics/fields';
import { range } from '@/basics/numbers';
import type { Binding } from './binding';
import { cellOf, mistakeIn, valuesIn, type Cell } from './cells';
import { toText } from './field-text';
import type { RowTexts, Typed } from './use-typed';

export interface List<Row extends Fields = Fields> extends v.GenericSchema<Values<Row>[]> {
  readonly row: Row;
  /** How many rows are shown, even if blank. */
  readonly least: number;
  /** What a new row's menus start on. */
  readonly defaults: Partial<Values<Row>>;
}

/** A row that is left blank is no part of the list's value. */
export const listOf = <Row extends Fields>(
  row: Row,
  { least = 0, defaults = {} }: { least?: number; defaults?: Partial<Values<NoInfer<Row>>> } = {},
): List<Row> => ({
  ...(v.array(v.object(row)) as v.GenericSchema as v.GenericSchema<Values<Row>[]>),
  row,
  least,
  defaults,
});

export const isList = (schema: v.GenericSchema): schema is List => 'row' in schema;

export interface ListControls<Row extends Fields> {
  rows: { values: Partial<Values<Row>>; field(name: keyof Row & string): Binding; remove(): void }[];
  add(values?: Partial<Values<Row>>): void;
}

const rowTexts = ({ row }: List, values: Record<string, unknown>): RowTexts =>
  Object.fromEntries(
    Object.entries(row).flatMap(([name, schema]) => (name in values ? [[name, toText(schema, values[name])]] : [])),
  );

export const listTexts = (list: List, value: unknown): RowTexts[] =>
  Array.isArray(value) ? value.map((row: Record<string, unknown>) => rowTexts(list, row)) : [];

/** A menu always holds something, so it alone does not make a row count. */
const isFilled = (cells: readonly Cell[]): boolean =>
  cells.some(({ schema, text }) => text.trim() !== '' && specOf(schema).control !== 'choice');

export function readList(typed: Typed, name: string, list: List, fallback: unknown, newKind?: string) {
  const shown = (texts: unknown): RowTexts[] => {
    const given = Array.isArray(texts) ? (texts as RowTexts[]) : listTexts(list, fallback);
    return [...given, ...range(given.length + 1, list.least).map(() => ({}))];
  };
  const change = (to: (rows: RowTexts[]) => RowTexts[]) => typed.write({ [name]: to(shown(typed.latest()[name])) });
  const rows = shown(typed.texts[name]).map((texts) =>
    Object.entries(list.row).map(([each, schema]) =>
      cellOf(typed.state, each, schema, texts[each], list.defaults[each]),
    ),
  );
  const controls: ListControls<Fields> = {
    add: (values = {}) => change((all) => [...all, rowTexts(list, values)]),
    rows: rows.map((cells, place) => ({
      values: valuesIn(cells),
      remove: () => change((all) => all.toSpliced(place, 1)),
      field(each) {
        const cell = cells.find((one) => one.name === each);
        if (!cell) throw new Error(`The list ${name} has no field ${each}.`);
        return {
          schema: cell.schema,
          text: cell.text,
          onText: (text) => change((all) => all.with(place, { ...all[place], [each]: text })),
          error: isFilled(cells) ? mistakeIn(cell) : undefined,
          insist: typed.insisting,
          newKind,
        };
      },
    })),
  };
  return { name, controls, filled: rows.filter(isFilled) };
}

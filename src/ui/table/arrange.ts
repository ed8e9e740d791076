// The order of a table's rows.
import { alphabetical } from '@/basics/words';

export const ascending = (a: unknown, b: unknown): number =>
  typeof a === 'number' && typeof b === 'number' ? a - b : alphabetical(String(a), String(b));

/** The order that the library gives, for a table too long to hand to it. */
export function sorted<Row>(rows: readonly Row[], sortBy: (row: Row) => unknown, descending: boolean): Row[] {
  const direction = descending ? -1 : 1;
  return rows
    .map((row) => ({ row, key: sortBy(row) }))
    .sort(({ key: a }, { key: b }) => {
      if (a === b) return 0;
      if (a === undefined || b === undefined) return a === undefined ? 1 : -1;
      return direction * ascending(a, b);
    })
    .map(({ row }) => row);
}

export interface Listing<Row> {
  rows: readonly Row[];
  rowId: (row: Row) => string;
}

/**
 * The `wanted` rows, with each that was shown `before` still in its place, wanted or not, for as long as it is among
 * `all`. A new row goes before the one that follows it in `wanted`.
 */
export function heldInPlace<Row>(before: Listing<Row>, wanted: Listing<Row>, all: readonly Row[]): readonly Row[] {
  const { rows, rowId } = wanted;
  const ids = before.rows.map(before.rowId);
  // Most changes move nothing, and that is quick to see.
  if (rows.reduce((met, row) => (rowId(row) === ids[met] ? met + 1 : met), 0) === ids.length) return rows;

  const groups = new Map(ids.map((id): [string, Row[]] => [id, []]));
  let arrivals: Row[] = [];
  for (const row of rows) {
    if (!groups.has(rowId(row))) arrivals.push(row);
    else if (arrivals.length > 0) {
      groups.set(rowId(row), arrivals);
      arrivals = [];
    }
  }
  for (const row of all) groups.get(rowId(row))?.push(row);
  return [...[...groups.values()].flat(), ...arrivals];
}

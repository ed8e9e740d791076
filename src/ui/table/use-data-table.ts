import {
  columnFilteringFeature,
  createFilteredRowModel,
  createSortedRowModel,
  functionalUpdate,
  rowSelectionFeature,
  rowSortingFeature,
  tableFeatures,
  useTable,
  type ColumnDef,
  type RowData,
} from '@tanstack/react-table';
import { useMemo } from 'react';
import * as v from 'valibot';
import { useDraft } from '@/store/drafts';
import { ascending, sorted } from './arrange';
import type { Column } from './column';
import { useHeldRows } from './use-held-rows';

export interface Filter<Row> {
  id: string;
  /** What the ST typed or chose. While it is blank, the filter is off. */
  value: string;
  keeps: (row: Row) => boolean;
}

export interface Ticks<Row> {
  ids: readonly string[];
  onChange: (ids: string[]) => void;
  /** The accessible names of a row's box, and of the one in the heading. */
  label: (row: Row) => string;
  all: string;
  can?: (row: Row) => boolean;
}

/** Keep the arrays and `rowId` the same between renders, and nothing is worked out or drawn again. */
export interface TableOptions<Row> {
  /** The table's accessible name, and the key under which its order is kept. */
  label: string;
  /** Every row, before filtering. */
  rows: readonly Row[];
  columns: readonly Column<Row>[];
  rowId: (row: Row) => string;
  filters?: readonly Filter<Row>[];
  /** Adds a column of boxes to tick. */
  ticks?: Ticks<Row>;
}

const features = tableFeatures({
  columnFilteringFeature,
  rowSelectionFeature,
  rowSortingFeature,
  filteredRowModel: createFilteredRowModel(),
  sortedRowModel: createSortedRowModel(),
});

/**
 * The library's row models make several objects for every row at every change, which takes many frames in a long log.
 * Past this many rows it works in its manual mode: it keeps the order and the ticks, and is given the rows arranged.
 */
export const MOST_MODELLED = 500;
/** The filters look at whole rows, so they share one column that is never drawn. */
const FILTERS = 'filters';
const orderSchema = v.optional(v.object({ column: v.string(), descending: v.boolean() }));

const passes = <Row>(row: Row, filters: readonly Filter<Row>[]) => filters.every(({ keeps }) => keeps(row));

const definitionsOf = <Row extends RowData>(columns: readonly Column<Row>[]): ColumnDef<typeof features, Row>[] => [
  ...columns.map(({ id, sortBy }): ColumnDef<typeof features, Row> => ({
    id,
    accessorFn: sortBy,
    sortUndefined: 'last',
    sortFn: (a, b) => ascending(a.getValue(id), b.getValue(id)),
  })),
  { id: FILTERS, filterFn: ({ original }, _, filters: readonly Filter<Row>[]) => passes(original, filters) },
];

/** Sorts, filters and ticks a table's rows. `TableView` draws the result. */
export function useDataTable<Row extends RowData>(options: TableOptions<Row>) {
  const { label, rows, columns, rowId, filters, ticks } = options;
  const [order, setOrder] = useDraft(`order/${label}`, orderSchema, undefined);
  const sortBy = columns.find(({ id }) => id === order?.column)?.sortBy;
  const sorting = useMemo(
    () => (order && sortBy ? [{ id: order.column, desc: order.descending }] : []),
    [order, sortBy],
  );
  const active = useMemo(() => filters?.filter(({ value }) => value.trim() !== '') ?? [], [filters]);
  const columnFilters = useMemo(() => (active.length > 0 ? [{ id: FILTERS, value: active }] : []), [active]);
  const ids = ticks?.ids;
  const rowSelection = useMemo(() => Object.fromEntries(ids?.map((id) => [id, true as const]) ?? []), [ids]);

  const manual = rows.length > MOST_MODELLED;
  // The library keeps each row's values for as long as it has the same array, so a new `sortBy` needs a copy.
  const ordered = useMemo(
    () => (!sortBy ? rows : manual ? sorted(rows, sortBy, order?.descending ?? false) : [...rows]),
    [manual, rows, sortBy, order],
  );
  const data = useMemo(
    () => (manual && active.length > 0 ? ordered.filter((row) => passes(row, active)) : ordered),
    [manual, ordered, active],
  );

  const table = useTable(
    {
      features,
      data,
      columns: useMemo(() => definitionsOf(columns), [columns]),
      getRowId: rowId,
      manualSorting: manual,
      manualFiltering: manual,
      sortDescFirst: false,
      enableMultiSort: false,
      enableRowSelection: ({ original }) => ticks?.can?.(original) ?? true,
      state: { sorting, columnFilters, rowSelection },
      onSortingChange(change) {
        const [by] = functionalUpdate(change, sorting);
        setOrder(by && { column: by.id, descending: by.desc });
      },
      onRowSelectionChange: (change) => ticks?.onChange(Object.keys(functionalUpdate(change, rowSelection))),
    },
    // All of its state is ours, so it has nothing to tell React.
    () => null,
  );

  const model = manual ? undefined : table.getRowModel();
  const wanted = useMemo(() => model?.rows.map(({ original }) => original) ?? data, [model, data]);
  const asked = JSON.stringify([label, sorting, active.map(({ id, value }) => [id, value])]);
  const { shown, hold } = useHeldRows({ rows: wanted, rowId }, rows, asked);

  const can = ticks?.can;
  /** Only those shown: nothing is done to a row that the ST cannot see. */
  const ticked = useMemo(
    () => (ids?.length ? shown.filter((row) => Object.hasOwn(rowSelection, rowId(row)) && (can?.(row) ?? true)) : []),
    [ids, shown, rowSelection, rowId, can],
  );
  return { ...options, table, rowSelection, asked, shown, ticked, hold };
}

export type Table<Row extends RowData> = ReturnType<typeof useDataTable<Row>>;

import { ArrowDown, ArrowUp } from 'lucide-react';
import { memo, useMemo, type ReactNode } from 'react';
import * as v from 'valibot';
import { alphabetical } from '@/basics/words';
import { useDraft } from '@/store/drafts';
import { Empty } from '@/ui/page/layout';
import { useRowsInView } from './use-rows-in-view';

export interface Column<Row> {
  id: string;
  header: ReactNode;
  cell: (row: Row) => ReactNode;
  /** Makes the column sortable. Rows with no value go last. */
  sortBy?: (row: Row) => string | number | undefined;
  /** A CSS width. Columns with none share what is left. */
  width?: string;
  /** Centres the heading, over short values. */
  centred?: boolean;
}

interface Props<Row> {
  /** The table's accessible name, and the key under which its order is kept. */
  label: string;
  rows: readonly Row[];
  /** Keep this array the same between renders, and unchanged rows are not drawn again. */
  columns: readonly Column<Row>[];
  rowId: (row: Row) => string;
  /** The id of the row that is open or new. It is brought into view. */
  current?: string;
  empty: ReactNode;
  className?: string;
}

const orderSchema = v.optional(v.object({ column: v.string(), descending: v.boolean() }));

function sorted<Row>(rows: readonly Row[], sortBy: NonNullable<Column<Row>['sortBy']>, descending: boolean): Row[] {
  const direction = descending ? -1 : 1;
  return rows
    .map((row) => ({ row, key: sortBy(row) }))
    .sort(({ key: a }, { key: b }) => {
      if (a === b) return 0;
      if (a === undefined || b === undefined) return a === undefined ? 1 : -1;
      return direction * (typeof a === 'number' && typeof b === 'number' ? a - b : alphabetical(String(a), String(b)));
    })
    .map(({ row }) => row);
}

interface RowProps<Row> {
  row: Row;
  index: number;
  columns: readonly Column<Row>[];
  current: boolean;
}

function PlainRow<Row>({ row, index, columns, current }: RowProps<Row>) {
  return (
    <tr
      aria-rowindex={index + 2}
      aria-current={current || undefined}
      className={`h-10 border-t ${current ? 'bg-chosen' : ''}`}
    >
      {columns.map(({ id, cell }) => (
        <td key={id} className="px-1.5 py-0.5 first:pl-3 last:pr-3">
          {cell(row)}
        </td>
      ))}
    </tr>
  );
}
const TableRow = memo(PlainRow) as typeof PlainRow;

/** A sortable table that draws only the rows in view once it is long. */
export function DataTable<Row>({ label, rows, columns, rowId, current, empty, className = '' }: Props<Row>) {
  const [order, setOrder] = useDraft(`order/${label}`, orderSchema, undefined);
  const sortBy = columns.find(({ id }) => id === order?.column)?.sortBy;
  const descending = order?.descending ?? false;
  const ordered = useMemo(() => (sortBy ? sorted(rows, sortBy, descending) : rows), [rows, sortBy, descending]);

  const place = current ? ordered.findIndex((row) => rowId(row) === current) : -1;
  const { first, end, above, below, scroller, onScroll } = useRowsInView(rows.length, current, place);
  const spacer = (height: number) => height > 0 && <tr aria-hidden style={{ height }} />;

  return (
    <div
      ref={scroller}
      onScroll={onScroll}
      className={`card relative max-h-[80vh] min-h-0 scroll-pt-12 overflow-auto p-0 [overflow-anchor:none] ${className}`}
    >
      <table aria-label={label} aria-rowcount={rows.length + 1} className="w-full table-fixed text-left">
        <thead className="sticky top-0 z-10 bg-card [box-shadow:0_1px_var(--color-line)]">
          <tr aria-rowindex={1}>
            {columns.map((column) => {
              const active = column.id === order?.column;
              const Arrow = descending ? ArrowDown : ArrowUp;
              return (
                <th
                  key={column.id}
                  scope="col"
                  style={{ width: column.width }}
                  aria-sort={active ? (descending ? 'descending' : 'ascending') : undefined}
                  className={`h-10 font-normal text-soft first:pl-3 ${column.centred ? 'text-center last:pr-1.5' : 'px-1.5 last:pr-3'}`}
                >
                  {column.sortBy ? (
                    <button
                      type="button"
                      className={`inline-flex min-h-8 min-w-6 items-center hover:text-ink ${active ? 'text-ink' : ''}`}
                      onClick={() =>
                        setOrder(active && descending ? undefined : { column: column.id, descending: active })
                      }
                    >
                      {column.header}
                      {active && <Arrow className="size-4" />}
                    </button>
                  ) : (
                    column.header
                  )}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {spacer(above)}
          {ordered.slice(first, end).map((row, index) => (
            <TableRow key={rowId(row)} {...{ row, columns }} index={first + index} current={rowId(row) === current} />
          ))}
          {spacer(below)}
        </tbody>
      </table>
      {rows.length === 0 && (
        <div className="p-3">
          <Empty>{empty}</Empty>
        </div>
      )}
    </div>
  );
}

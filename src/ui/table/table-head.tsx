import type { RowData } from '@tanstack/react-table';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useCompact } from '@/ui/page/screen';
import { SortMenu } from './sort-menu';
import { TickBox } from './tick-box';
import type { Table } from './use-data-table';

export function TableHead<Row extends RowData>({ table: model }: { table: Table<Row> }) {
  const { table, columns, ticks, shown, ticked } = model;
  const stacked = useCompact();
  const all = ticked.length > 0 && ticked.length === (ticks?.can ? shown.filter(ticks.can) : shown).length;
  return (
    <thead className="sticky top-0 z-10 bg-card [box-shadow:0_1px_var(--color-line)]">
      <tr aria-rowindex={1}>
        {ticks && (
          <th scope="col" data-ticks className="w-10 p-0">
            <TickBox label={ticks.all} checked={all} onChange={() => table.toggleAllRowsSelected(!all)} />
          </th>
        )}
        {columns.map(({ id, header, width, centred, narrow }) => {
          const column = table.getColumn(id);
          const order = column?.getIsSorted();
          const Arrow = order === 'desc' ? ArrowDown : ArrowUp;
          return (
            <th
              key={id}
              scope="col"
              style={{ width }}
              data-narrow={narrow}
              aria-sort={order ? (order === 'desc' ? 'descending' : 'ascending') : undefined}
              className={`h-10 font-normal text-soft first:pl-3 ${centred ? 'text-center last:pr-1.5' : 'px-1.5 last:pr-3'}`}
            >
              {stacked && narrow === 'title' ? (
                <>
                  <span className="sr-only">{header}</span>
                  <SortMenu table={model} />
                </>
              ) : !stacked && column?.getCanSort() ? (
                <button
                  type="button"
                  className={`inline-flex min-h-8 min-w-6 touch:min-h-11 touch:min-w-11 touch:justify-center items-center hover:text-ink ${order ? 'text-ink' : ''}`}
                  onClick={column.getToggleSortingHandler()}
                >
                  {header}
                  {order && <Arrow className="size-4" />}
                </button>
              ) : (
                header
              )}
            </th>
          );
        })}
      </tr>
    </thead>
  );
}

import type { RowData } from '@tanstack/react-table';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { capitalised } from '@/basics/words';
import { Button } from '@/ui/controls/button';
import type { Table } from './use-data-table';

/** Does the work of the headings, where rows are stacked and have none. */
export function SortMenu<Row extends RowData>({ table: { table, columns } }: { table: Table<Row> }) {
  const sortable = columns.filter(({ sortBy }) => sortBy);
  const by = sortable.find(({ id }) => table.getColumn(id)?.getIsSorted())?.id ?? '';
  const desc = by !== '' && table.getColumn(by)?.getIsSorted() === 'desc';
  return (
    <div className="flex justify-end">
      {by && (
        <Button
          look="quiet"
          icon={desc ? ArrowDown : ArrowUp}
          aria-label={desc ? 'Sort upwards' : 'Sort downwards'}
          onClick={() => table.setSorting([{ id: by, desc: !desc }])}
        />
      )}
      <select
        aria-label="Sort by"
        className="input input-in-place w-auto text-right text-soft"
        value={by}
        onChange={({ target: { value } }) => table.setSorting(value ? [{ id: value, desc: false }] : [])}
      >
        <option value="">Usual order</option>
        {sortable.map(({ id, header, label }) => (
          <option key={id} value={id}>
            By {label ?? (typeof header === 'string' ? header : capitalised(id))}
          </option>
        ))}
      </select>
    </div>
  );
}

import type { RowData } from '@tanstack/react-table';
import { Fragment, memo, type ChangeEvent, type ReactNode } from 'react';
import { Empty } from '@/ui/page/layout';
import type { Column } from './column';
import { moveInColumn } from './column-keys';
import './stacked.css';
import { TableHead } from './table-head';
import { TickBox } from './tick-box';
import { useDataTable, type Table, type TableOptions } from './use-data-table';
import { useRowsInView } from './use-rows-in-view';

export type { Column };

interface Looks {
  /** The id of the row that is open or new. It is brought into view. */
  current?: string;
  empty: ReactNode;
  className?: string;
}

function PlainCells<Row>({ row, columns }: { row: Row; columns: readonly Column<Row>[] }): ReactNode {
  return columns.map(({ id, cell, narrow, label }) => (
    <td key={id} data-narrow={narrow} data-label={label} className="px-1.5 py-0.5 first:pl-3 last:pr-3">
      {cell(row)}
    </td>
  ));
}
const Cells = memo(PlainCells) as typeof PlainCells;

const spacer = (height: number) => height > 0 && <tr aria-hidden style={{ height }} />;

/** Draws what `useDataTable` gives: only the rows in view, once there are many. */
export function TableView<Row extends RowData>({
  table: model,
  current,
  empty,
  className = '',
}: Looks & { table: Table<Row> }) {
  const { table, label, columns, rowId, ticks, rowSelection, shown, asked, hold } = model;
  const { scroller, drawn, below, measure, setCursor } = useRowsInView({ rows: shown, rowId }, current, asked);

  function tick(id: string, event: ChangeEvent<HTMLInputElement>) {
    const row = table.getCoreRowModel().rowsById[id];
    // With Shift, the library ticks every row from the last one. A held row may be one that it was not given.
    if (row) row.getToggleSelectedHandler()(event);
    else table.setRowSelection(({ [id]: was, ...rest }) => (was ? rest : { ...rest, [id]: true }));
  }

  return (
    <div
      ref={scroller}
      className={`card relative max-h-[80vh] min-h-0 scroll-pt-12 overflow-auto p-0 [overflow-anchor:none] compact:shrink-0 ${measure ? 'compact:max-h-[60dvh]' : 'compact:max-h-none'} ${className}`}
    >
      <table aria-label={label} aria-rowcount={shown.length + 1} className="stacked w-full table-fixed text-left">
        <TableHead table={model} />
        <tbody onFocus={hold} onPointerEnter={hold} onKeyDown={moveInColumn}>
          {drawn.map(({ row, index, gap }) => {
            const id = rowId(row);
            return (
              <Fragment key={id}>
                {spacer(gap)}
                <tr
                  ref={measure}
                  data-index={index}
                  aria-rowindex={index + 2}
                  aria-current={id === current || undefined}
                  className={`h-10 border-t ${id === current ? 'bg-chosen' : ''}`}
                  onFocus={() => setCursor(id)}
                >
                  {ticks && (
                    <td data-narrow="lead" className="p-0">
                      {(ticks.can?.(row) ?? true) && (
                        <TickBox
                          label={ticks.label(row)}
                          checked={Object.hasOwn(rowSelection, id)}
                          onChange={(event) => tick(id, event)}
                        />
                      )}
                    </td>
                  )}
                  <Cells {...{ row, columns }} />
                </tr>
              </Fragment>
            );
          })}
          {spacer(below)}
        </tbody>
      </table>
      {shown.length === 0 && (
        <div className="p-3">
          <Empty>{empty}</Empty>
        </div>
      )}
    </div>
  );
}

/** A table whose owner has no need to know which rows are shown. */
export function DataTable<Row extends RowData>({ current, empty, className, ...options }: Looks & TableOptions<Row>) {
  return <TableView table={useDataTable(options)} {...{ current, empty, className }} />;
}

import type { ReactNode } from 'react';
import { sumOf } from '@/basics/numbers';
import type { RulesTable as Table } from '@/basics/table';
import { useSkein } from '@/store/store';
import { Card } from '@/ui/page/layout';
import './stacked.css';

interface Props {
  table: Table;
  /** The row and column to mark, counted from 0. Column 0 holds the rows' headings. */
  row?: number;
  column?: number;
  hideTitle?: boolean;
}

/** About how many letters fit across a card on a phone. */
const PHONE_LETTERS = 37;

/** In letters: each column's longest word, and a gap. */
const leastWidth = ({ columns, rows }: Table): number =>
  sumOf(
    columns.map(
      (heading, index) =>
        1 +
        Math.max(
          ...[heading, ...rows.map((cells) => cells[index])]
            .join(' ')
            .split(' ')
            .map(({ length }) => length),
        ),
    ),
  );

export function RulesTable({ table: standard, row, column, hideTitle }: Props) {
  const rulings = useSkein((skein) => skein.present.rulings);
  const table = standard.under?.(rulings) ?? standard;
  const crossing = 'font-semibold marked';
  return (
    <div className="min-w-0 compact:@container/chart compact:[&_:is(td,th)]:px-1">
      <table className={`w-full text-left ${leastWidth(table) > PHONE_LETTERS ? 'wide-chart' : ''}`}>
        <caption className={hideTitle ? 'sr-only' : 'pb-1 text-left font-serif text-lg'}>{table.title}</caption>
        <thead>
          <tr className="text-soft">
            {table.columns.map((heading, index) => (
              <th
                key={index}
                scope="col"
                className={`px-2 py-1 align-bottom font-normal ${index === column ? 'bg-raised text-ink' : ''}`}
              >
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map((cells, place) => (
            <tr
              key={place}
              aria-current={place === row || undefined}
              className={`border-t align-top ${place === row ? `bg-chosen ${column === undefined ? crossing : ''}` : ''}`}
            >
              {cells.map((cell, index) => {
                const mark = index !== column ? '' : place === row ? crossing : 'bg-raised';
                return index === 0 ? (
                  <th key={index} data-label={table.columns[0]} scope="row" className="px-2 py-1 font-semibold">
                    {cell}
                  </th>
                ) : (
                  <td key={index} data-label={table.columns[index]} className={`px-2 py-1 ${mark}`}>
                    {cell}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {table.note && <p className="mt-1 text-soft">{table.note}</p>}
    </div>
  );
}

/** A chart under its title. `children` are the inputs that look a row up in it. */
export function ChartCard({ children, className, ...chart }: Props & { children?: ReactNode; className?: string }) {
  return (
    <Card title={chart.table.title} tight className={className}>
      {children}
      <RulesTable {...chart} hideTitle />
    </Card>
  );
}

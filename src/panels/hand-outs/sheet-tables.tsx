import { sumOf } from '@/basics/numbers';
import type { RulesTable as Table } from '@/basics/table';
import { setsInUse } from '@/chronicle/engine';
import type { Chronicle } from '@/chronicle/state';
import { useEngine } from '@/store/store';
import { Part } from '@/ui/print/part';
import { RulesTable } from '@/ui/table/rules-table';

/** The letters of table text that fit half a page, with some wrapping. */
const HALF_PAGE = 85;

function isWide({ columns, rows }: Table): boolean {
  const longest = columns.map((heading, at) => Math.max(heading.length, ...rows.map((row) => row[at]?.length ?? 0)));
  return sumOf(longest) + 3 * columns.length > HALF_PAGE;
}

const inColumns = (tables: readonly Table[]) => (
  <div className="tables">
    {tables.map((table) => (
      <div key={table.id} className={isWide(table) ? 'wide' : undefined}>
        <RulesTable table={table} />
      </div>
    ))}
  </div>
);

export function Tables({ state }: { state: Chronicle }) {
  const sets = setsInUse(useEngine(), state);
  return sets.map(({ id, title, tables = [] }) => {
    // Rule sets may share a table, which is printed under the first.
    const own = tables.filter((table) => sets.find((set) => set.tables?.includes(table))?.id === id);
    const [narrow, wide] = [own.filter((table) => !isWide(table)), own.filter(isWide)];
    const firstRow = narrow.length > 0 ? narrow.splice(0, 2) : wide.splice(0, 1);
    const heading = (
      <>
        {title} <small>Rules tables</small>
      </>
    );
    return (
      own.length > 0 && (
        <Part key={id} title={heading} first={inColumns(firstRow)}>
          {inColumns([...narrow, ...wide])}
        </Part>
      )
    );
  });
}

import { BookOpenText } from 'lucide-react';
import { useCallback, useMemo } from 'react';
import * as v from 'valibot';
import { counted } from '@/basics/words';
import { logReader, logRows } from '@/chronicle/log/log-lines';
import { useDraft } from '@/store/drafts';
import { useSkein } from '@/store/store';
import { LinkButton } from '@/ui/controls/button';
import { Folded } from '@/ui/forms/folded';
import { Page } from '@/ui/page/layout';
import { hrefOf } from '@/ui/page/route';
import { TableView } from '@/ui/table/data-table';
import { ExportCsv } from '@/ui/table/export-csv';
import { useDataTable } from '@/ui/table/use-data-table';
import { columnsFor, type Line } from './columns';
import { EntryEditor } from './entry-editor';
import { useLogFilters } from './filters';

const textSchema = v.string();

/** A line is only a place, so one list serves every log, and a long one opens without making it again. */
const LINES: Line[] = [];

function newestFirst(count: number): Line[] {
  while (LINES.length < count) LINES.push({ place: LINES.length });
  return LINES.slice(0, count).reverse();
}

export function Log() {
  const journal = useSkein((skein) => skein.journal);
  const [openId, setOpen] = useDraft('log/open', textSchema, '');

  const log = useMemo(() => logReader(journal), [journal]);
  const columns = useMemo(() => columnsFor(log, journal.state.origin, setOpen), [log, journal, setOpen]);
  const rows = useMemo(() => newestFirst(journal.entries.length), [journal]);
  const rowId = useCallback(({ place }: Line) => log.entry(place).id, [log]);
  const { filters, night, search, menus } = useLogFilters(journal, log);
  const table = useDataTable({ label: 'Log', rows, columns, rowId, filters });
  const open = openId ? journal.entries.findLastIndex(({ id }) => id === openId) : -1;
  const narrowing = filters.filter(({ id, value }) => id !== 'search' && value !== '').length;
  const places = () => table.shown.map(({ place }) => place).sort((a, b) => a - b);

  return (
    <Page
      title="Log"
      fill
      actions={
        <>
          <span className="text-soft">{counted(table.shown.length, 'entry', 'entries')}</span>
          <div className="phone:order-1 phone:flex phone:w-full">{search}</div>
          <LinkButton icon={BookOpenText} href={hrefOf('recap', night ? { night } : {})}>
            Recap
          </LinkButton>
          <ExportCsv
            name={table.shown.length < rows.length ? 'part of the log' : 'log'}
            rows={() => logRows(journal, places())}
          />
        </>
      }
    >
      <Folded title="Filters" summary={narrowing > 0 ? `${narrowing} on` : undefined}>
        {menus}
      </Folded>
      {open >= 0 && (
        <EntryEditor key={openId} journal={journal} log={log} place={open} close={() => setOpen(undefined)} />
      )}
      <TableView table={table} className="lg:min-h-48" current={openId} empty="No entry matches." />
    </Page>
  );
}

import { useCallback, useMemo } from 'react';
import * as v from 'valibot';
import { choice } from '@/basics/fields';
import { capitalised, counted, soughtIn } from '@/basics/words';
import type { Engine } from '@/chronicle/engine';
import { wallTimeOf } from '@/chronicle/log/entry';
import { logReader, logRows, STATUSES, type LogReader } from '@/chronicle/log/log-lines';
import { useDraft } from '@/store/drafts';
import { useSkein, useEngine } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { SearchBox } from '@/ui/controls/search-box';
import { Field } from '@/ui/forms/field';
import { useForm } from '@/ui/forms/use-form';
import { Page } from '@/ui/page/layout';
import { TableView, type Column } from '@/ui/table/data-table';
import { ExportCsv } from '@/ui/table/export-csv';
import { useDataTable, type Filter } from '@/ui/table/use-data-table';
import { EntryEditor } from './entry-editor';
import { useSearchTexts } from './use-search-texts';

const WHEN = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' });
const ANY = 'any';
const filterFields = ({ sets }: Engine) => ({
  topic: choice('Topic', [ANY, ...sets.map(({ title }) => title)], { [ANY]: 'Every topic' }),
  status: choice('Status', [ANY, ...STATUSES], { [ANY]: 'Any status' }),
});
const textSchema = v.string();

interface Line {
  /** Where its entry stands in the journal. */
  place: number;
}

/** A line is only a place, so one list serves every log, and a long one opens without making it again. */
const LINES: Line[] = [];

function newestFirst(count: number): Line[] {
  while (LINES.length < count) LINES.push({ place: LINES.length });
  return LINES.slice(0, count).reverse();
}

function columnsFor(log: LogReader, open: (id: string) => void): Column<Line>[] {
  const device: Column<Line> = {
    id: 'device',
    header: 'Device',
    width: '7.5rem',
    sortBy: ({ place }) => log.device(place),
    cell: ({ place }) => <span className="text-soft">{log.device(place)}</span>,
  };
  return [
    {
      id: 'place',
      header: 'No.',
      width: '4.5rem',
      sortBy: ({ place }) => place,
      cell: ({ place }) => <span className="text-soft tabular-nums">{place + 1}</span>,
    },
    {
      id: 'when',
      header: 'When',
      width: '8rem',
      sortBy: ({ place }) => wallTimeOf(log.entry(place)),
      cell: ({ place }) => <span className="text-soft tabular-nums">{WHEN.format(wallTimeOf(log.entry(place)))}</span>,
    },
    {
      id: 'what',
      header: 'What happened',
      sortBy: ({ place }) => log.words(place),
      cell({ place }) {
        const status = log.status(place);
        const reason = log.reason(place);
        const struck = status === 'undone' || status === 'voided';
        return (
          <div className="py-1">
            <p className={`line-clamp-6 ${struck ? 'text-soft line-through' : ''}`}>{log.words(place)}</p>
            {(status !== 'stands' || reason) && (
              <p className="text-soft">
                {status !== 'stands' && <span className="tag text-ink">{capitalised(status)}</span>}{' '}
                <span>{reason}</span>
              </p>
            )}
          </div>
        );
      },
    },
    {
      id: 'topic',
      header: 'Topic',
      width: '9rem',
      sortBy: ({ place }) => log.topic(place),
      cell: ({ place }) => <span className="text-soft">{log.topic(place)}</span>,
    },
    ...(log.devices > 1 ? [device] : []),
    {
      id: 'open',
      header: <span className="sr-only">Change</span>,
      width: '6rem',
      cell: ({ place }) => (
        <Button
          look="quiet"
          className="min-h-8 text-thread"
          aria-label={`Change entry ${place + 1}`}
          onClick={() => open(log.entry(place).id)}
        >
          Change
        </Button>
      ),
    },
  ];
}

export function Log() {
  const journal = useSkein((skein) => skein.journal);
  const [query, setQuery] = useDraft('log/search', textSchema, '');
  const [openId, setOpen] = useDraft('log/open', textSchema, '');
  const menus = useForm('log/filters', filterFields(useEngine()), { defaults: { topic: ANY, status: ANY } });
  const { topic = ANY, status = ANY } = menus.values;

  const log = useMemo(() => logReader(journal), [journal]);
  const columns = useMemo(() => columnsFor(log, setOpen), [log, setOpen]);
  const textAt = useSearchTexts(journal, log);
  const rows = useMemo(() => newestFirst(journal.entries.length), [journal]);
  const rowId = useCallback(({ place }: Line) => log.entry(place).id, [log]);
  const filters = useMemo((): Filter<Line>[] => {
    const sought = soughtIn(query);
    return [
      { id: 'topic', value: topic === ANY ? '' : topic, keeps: ({ place }) => log.topic(place) === topic },
      { id: 'status', value: status === ANY ? '' : status, keeps: ({ place }) => log.status(place) === status },
      { id: 'search', value: query, keeps: ({ place }) => sought.every((word) => textAt(place).includes(word)) },
    ];
  }, [log, textAt, query, topic, status]);
  const table = useDataTable({ label: 'Log', rows, columns, rowId, filters });
  const open = openId ? journal.entries.findLastIndex(({ id }) => id === openId) : -1;

  return (
    <Page
      title="Log"
      fill
      actions={
        <>
          <span className="text-soft">{counted(table.shown.length, 'entry', 'entries')}</span>
          <Field {...menus.field('topic')} hideLabel />
          <Field {...menus.field('status')} hideLabel />
          <SearchBox label="Search the log" value={query} onChange={setQuery} />
          <ExportCsv name="log" rows={() => logRows(journal)} />
        </>
      }
    >
      {open >= 0 && (
        <EntryEditor key={openId} journal={journal} log={log} place={open} close={() => setOpen(undefined)} />
      )}
      <TableView table={table} className="lg:min-h-48 [&_table]:min-w-176" current={openId} empty="No entry matches." />
    </Page>
  );
}

import { useMemo } from 'react';
import * as v from 'valibot';
import { choice } from '@/basics/fields';
import { capitalised, counted, soughtIn } from '@/basics/words';
import type { Engine } from '@/chronicle/engine';
import { logReader, logRows, STATUSES, type LogReader } from '@/chronicle/log/log-lines';
import { useDraft } from '@/store/drafts';
import { useSkein, useEngine } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { SearchBox } from '@/ui/controls/search-box';
import { Field } from '@/ui/forms/field';
import { useForm } from '@/ui/forms/use-form';
import { Page } from '@/ui/page/layout';
import { DataTable, type Column } from '@/ui/table/data-table';
import { ExportCsv } from '@/ui/table/export-csv';
import { EntryEditor } from './entry-editor';
import { useSearchTexts } from './use-search-texts';

const WHEN = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' });
const ANY = 'any';
const filterFields = ({ sets }: Engine) => ({
  topic: choice('Topic', [ANY, ...sets.map(({ title }) => title)], { [ANY]: 'Every topic' }),
  status: choice('Status', [ANY, ...STATUSES], { [ANY]: 'Any status' }),
});
const textSchema = v.string();

function columnsFor(log: LogReader, open: (id: string) => void): Column<number>[] {
  return [
    {
      id: 'place',
      header: 'No.',
      width: '4.5rem',
      sortBy: (place) => place,
      cell: (place) => <span className="text-soft tabular-nums">{place + 1}</span>,
    },
    {
      id: 'when',
      header: 'When',
      width: '8rem',
      sortBy: (place) => log.entry(place).at,
      cell: (place) => <span className="text-soft tabular-nums">{WHEN.format(log.entry(place).at)}</span>,
    },
    {
      id: 'what',
      header: 'What happened',
      sortBy: log.words,
      cell(place) {
        const status = log.status(place);
        const struck = status === 'undone' || status === 'voided';
        return (
          <div className="py-1">
            <p className={`line-clamp-3 ${struck ? 'text-soft line-through' : ''}`}>{log.words(place)}</p>
            {status !== 'stands' && (
              <p className="text-soft">
                <span className="tag text-ink">{capitalised(status)}</span> {log.reason(place)}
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
      sortBy: log.topic,
      cell: (place) => <span className="text-soft">{log.topic(place)}</span>,
    },
    {
      id: 'open',
      header: <span className="sr-only">Change</span>,
      width: '6rem',
      cell: (place) => (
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
  const filters = useForm('log/filters', filterFields(useEngine()), { defaults: { topic: ANY, status: ANY } });
  const { topic = ANY, status = ANY } = filters.values;

  const log = useMemo(() => logReader(journal), [journal]);
  const columns = useMemo(() => columnsFor(log, setOpen), [log, setOpen]);
  const textAt = useSearchTexts(journal, log);
  const rows = useMemo(() => {
    const sought = soughtIn(query);
    const found: number[] = [];
    for (let place = journal.entries.length - 1; place >= 0; place--) {
      const fits = (topic === ANY || log.topic(place) === topic) && (status === ANY || log.status(place) === status);
      if (fits && sought.every((word) => textAt(place).includes(word))) found.push(place);
    }
    return found;
  }, [journal, log, textAt, query, topic, status]);
  const open = openId ? journal.entries.findLastIndex(({ id }) => id === openId) : -1;

  return (
    <Page
      title="Log"
      fill
      actions={
        <>
          <span className="text-soft">{counted(rows.length, 'entry', 'entries')}</span>
          <Field {...filters.field('topic')} hideLabel />
          <Field {...filters.field('status')} hideLabel />
          <SearchBox label="Search the log" value={query} onChange={setQuery} />
          <ExportCsv name="log" rows={() => logRows(journal)} />
        </>
      }
    >
      {open >= 0 && (
        <EntryEditor key={openId} journal={journal} log={log} place={open} close={() => setOpen(undefined)} />
      )}
      <DataTable
        label="Log"
        className="lg:min-h-48"
        rows={rows}
        columns={columns}
        rowId={(place) => log.entry(place).id}
        current={openId}
        empty="No entry matches."
      />
    </Page>
  );
}

import { capitalised } from '@/basics/words';
import { wallTimeOf } from '@/chronicle/log/entry';
import type { LogReader } from '@/chronicle/log/log-lines';
import { clockFace, storyDateAndTime } from '@/chronicle/time/calendar';
import { Button } from '@/ui/controls/button';
import type { Column } from '@/ui/table/data-table';

const WHEN = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' });

export interface Line {
  /** Where its entry stands in the journal. */
  place: number;
}

export function columnsFor(log: LogReader, origin: number, open: (id: string) => void): Column<Line>[] {
  const device: Column<Line> = {
    id: 'device',
    header: 'Device',
    width: '6rem',
    sortBy: ({ place }) => log.device(place),
    cell: ({ place }) => <span className="text-soft">{log.device(place)}</span>,
  };
  return [
    {
      id: 'place',
      header: 'No.',
      narrow: 'hidden',
      width: '4.25rem',
      sortBy: ({ place }) => place,
      cell: ({ place }) => <span className="text-soft tabular-nums">{place + 1}</span>,
    },
    {
      id: 'story',
      header: 'Story time',
      width: '8.25rem',
      sortBy: ({ place }) => log.time(place),
      cell: ({ place }) => (
        <span className="tabular-nums" title={storyDateAndTime({ origin }, log.time(place))}>
          <span className="text-soft">Night {log.setting(place).night},</span> {clockFace({ origin }, log.time(place))}
        </span>
      ),
    },
    {
      id: 'room',
      header: 'Room',
      width: '6.5rem',
      sortBy: ({ place }) => log.room(place),
      cell: ({ place }) => <span className="line-clamp-2 compact:text-soft">{log.room(place)}</span>,
    },
    {
      id: 'what',
      header: 'What happened',
      narrow: 'title',
      sortBy: ({ place }) => log.words(place),
      cell({ place }) {
        const status = log.status(place);
        const reason = log.reason(place);
        const struck = status === 'undone' || status === 'voided';
        return (
          <div className="py-1">
            <p className={`line-clamp-6 whitespace-pre-line ${struck ? 'text-soft line-through' : ''}`}>
              {log.words(place)}
            </p>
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
      id: 'when',
      header: 'When',
      narrow: 'hidden',
      width: log.devices > 1 ? '4.5rem' : '7.25rem',
      sortBy: ({ place }) => wallTimeOf(log.entry(place)),
      cell: ({ place }) => <span className="text-soft tabular-nums">{WHEN.format(wallTimeOf(log.entry(place)))}</span>,
    },
    ...(log.devices > 1 ? [device] : []),
    {
      id: 'open',
      header: <span className="sr-only">Change</span>,
      width: '5.75rem',
      narrow: 'action',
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

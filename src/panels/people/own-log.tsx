import { useMemo, useState } from 'react';
import { placesConcerning } from '@/chronicle/log/earlier';
import { logReader } from '@/chronicle/log/log-lines';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Card } from '@/ui/page/layout';

const FIRST = 5;
const STEP = 30;

/** A person's part of the Log, newest first. */
export function OwnLog({ person }: { person: string }) {
  const journal = useSkein((skein) => skein.journal);
  const [most, setMost] = useState(FIRST);
  const places = useMemo(() => placesConcerning(journal, person, most + 1), [journal, person, most]);
  const log = logReader(journal);
  return (
    <Card title="In the Log" tight className="px-4">
      <ol>
        {places.slice(0, most).map((place) => (
          <li key={log.entry(place).id} className="flex gap-3 border-t py-1">
            <span className="min-w-8 shrink-0 text-soft tabular-nums">{place + 1}</span>
            <span
              className={`min-w-0 ${['undone', 'voided'].includes(log.status(place)) ? 'text-soft line-through' : ''}`}
            >
              {log.words(place)}
            </span>
          </li>
        ))}
      </ol>
      {places.length > most && (
        <Button look="quiet" className="self-start" onClick={() => setMost(most + STEP)}>
          Show earlier
        </Button>
      )}
    </Card>
  );
}

import { NotebookPen, Pencil } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { unmarked } from '@/basics/direction';
import { listed } from '@/basics/words';
import { isAmendment, isOfType } from '@/chronicle/log/amendments';
import { placesConcerning } from '@/chronicle/log/earlier';
import type { Entry } from '@/chronicle/log/entry';
import { dataOf, type Journal } from '@/chronicle/log/journal';
import { logReader, type LogReader } from '@/chronicle/log/log-lines';
import { writeNote, type Note } from '@/chronicle/notes/note';
import type { Person } from '@/chronicle/state';
import { clockFace } from '@/chronicle/time/calendar';
import { openNote } from '@/panels/notes/note-box';
import { NoteCorrection } from '@/panels/notes/note-form';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Card } from '@/ui/page/layout';
import { hrefOf } from '@/ui/page/route';

const FIRST = 5;
const STEP = 30;

const isNote = ({ amendments }: Journal, entry: Entry) => isOfType(entry, writeNote) && !amendments.voids.has(entry.id);
const isOther = (_: Journal, entry: Entry) => !isOfType(entry, writeNote) && !isAmendment(entry);

interface LinesProps {
  person: string;
  wanted: typeof isNote;
  line: (place: number, log: LogReader, journal: Journal) => ReactNode;
}

/** Some of a person's entries, newest first, each with its night, story time and room. */
function Lines({ person, wanted, line }: LinesProps) {
  const journal = useSkein((skein) => skein.journal);
  const [most, setMost] = useState(FIRST);
  const places = useMemo(
    () => placesConcerning(journal, person, (entry) => wanted(journal, entry), most + 1),
    [journal, person, wanted, most],
  );
  const log = logReader(journal);
  if (places.length === 0) return null;
  return (
    <>
      <ol>
        {places.slice(0, most).map((place) => (
          <li key={log.entry(place).id} className="flex items-start gap-3 border-t py-1">
            <span className="w-28 shrink-0 text-soft tabular-nums">
              Night {log.setting(place).night}, {clockFace(journal.state, log.time(place))}{' '}
              <span className="block truncate">{log.room(place)}</span>
            </span>
            {line(place, log, journal)}
          </li>
        ))}
      </ol>
      {places.length > most && (
        <Button look="quiet" className="self-start" onClick={() => setMost(most + STEP)}>
          Show earlier
        </Button>
      )}
    </>
  );
}

export function OwnNotes({ person }: { person: string }) {
  const [correcting, setCorrecting] = useState<string>();
  function line(place: number, log: LogReader, journal: Journal) {
    const entry = log.entry(place);
    if (entry.id === correcting)
      return <NoteCorrection {...{ journal, entry }} close={() => setCorrecting(undefined)} />;
    const { text, people } = dataOf(journal, entry) as Note;
    const others = [...new Set(people)].filter((id) => id !== person).map(log.name);
    return (
      <>
        <div className="min-w-0 grow">
          <p dir="auto" className="whitespace-pre-line">
            {unmarked(text)}
          </p>
          {others.length > 0 && <p className="text-soft">With {listed(others, 6)}</p>}
        </div>
        <Button
          look="quiet"
          icon={Pencil}
          aria-label={`Correct entry ${place + 1}`}
          onClick={() => setCorrecting(entry.id)}
        />
      </>
    );
  }
  const write = (
    <Button icon={NotebookPen} onClick={openNote}>
      Write a note
    </Button>
  );
  return (
    <Card title="Notes in play" tight className="px-4" actions={write}>
      <Lines {...{ person, line }} wanted={isNote} />
    </Card>
  );
}

const logLine = (place: number, log: LogReader) => (
  <span className={`min-w-0 ${['undone', 'voided'].includes(log.status(place)) ? 'text-soft line-through' : ''}`}>
    {log.words(place)}
  </span>
);

/** The rest of a person's part of the Log. */
export function OwnLog({ person: { id, name } }: { person: Person }) {
  const link = (
    <a className="link target" href={hrefOf('log', { person: unmarked(name) })}>
      See all of it
    </a>
  );
  return (
    <Card title="In the Log" tight className="px-4" actions={link}>
      <Lines person={id} wanted={isOther} line={logLine} />
    </Card>
  );
}

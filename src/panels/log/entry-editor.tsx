import { X } from 'lucide-react';
import { useDeferredValue, useMemo, useState } from 'react';
import * as v from 'valibot';
import { leavesOf } from '@/basics/leaves';
import { receiptSchema, type Receipt as ReceiptData } from '@/basics/receipt';
import { isOfType } from '@/chronicle/log/amendments';
import type { Entry } from '@/chronicle/log/entry';
import { dataOf, type Journal } from '@/chronicle/log/journal';
import type { LogReader } from '@/chronicle/log/log-lines';
import {
  canCorrect,
  canRestore,
  canVoid,
  correctById,
  correctionSchema,
  restoreById,
  voidById,
} from '@/chronicle/log/write';
import { writeNote } from '@/chronicle/notes/note';
import { storyDateAndTime } from '@/chronicle/time/calendar';
import { NoteCorrection } from '@/panels/notes/note-form';
import { runAction } from '@/store/actions';
import { Button } from '@/ui/controls/button';
import { Segmented } from '@/ui/controls/choices';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { reveal } from '@/ui/forms/scrolling';
import { useSchemaForm } from '@/ui/forms/use-schema-form';
import { Card } from '@/ui/page/layout';
import { AmendmentPreview } from '@/ui/play/amendment-preview';
import { followPeople } from './follow-people';

interface Props {
  journal: Journal;
  entry: Entry;
  close: () => void;
}

/** More fields than this, as in a whole imported roster, are quicker to mend where they are shown. */
const MOST_FIELDS = 120;

function receiptsIn(data: unknown): ReceiptData[] {
  if (v.is(receiptSchema, data)) return [data];
  return typeof data === 'object' && data !== null ? Object.values(data).flatMap(receiptsIn) : [];
}

function VoidOrRestore({ journal, entry, close }: Props) {
  const isVoid = journal.amendments.voids.has(entry.id);
  const action = useMemo(() => (isVoid ? restoreById(entry.id) : voidById(entry.id)), [isVoid, entry]);
  return (
    <div className="flex flex-wrap items-end justify-between gap-3">
      <AmendmentPreview action={action} />
      <Button
        look="primary"
        onClick={() => {
          close();
          void runAction(action);
        }}
      >
        {isVoid ? 'Restore this entry' : 'Void this entry'}
      </Button>
    </div>
  );
}

function Correction({ journal, entry, close }: Props) {
  const { form, fields, assemble, changed } = useSchemaForm(
    `log/${entry.id}`,
    correctionSchema(journal, entry),
    dataOf(journal, entry),
    followPeople,
  );
  // A preview folds the log again, so typing does not wait for it.
  const typed = useDeferredValue(changed && JSON.stringify(changed.value));
  const action = useMemo(() => typed && correctById(entry.id, JSON.parse(typed)), [entry, typed]);
  return (
    <Form
      form={form}
      label="Correct the entry"
      action={(values) => changed && correctById(entry.id, assemble(values))}
      onRecorded={close}
    >
      <div className="grid grid-cols-2 items-start gap-3 @max-2xl:*:has-[textarea]:col-span-2 @2xl:grid-cols-4">
        {fields}
      </div>
      <div className="flex flex-wrap items-end justify-between gap-3">
        {action ? (
          <AmendmentPreview action={action} />
        ) : (
          <p className="text-soft">Change a value to see what would follow.</p>
        )}
        <Button type="submit" look="primary" disabled={!changed}>
          Save the correction
        </Button>
      </div>
    </Form>
  );
}

const WAYS = [
  { value: 'void', label: 'Void' },
  { value: 'correct', label: 'Correct' },
] as const;

/** Voids, restores or corrects one entry, after showing what else that would change. */
export function EntryEditor({ journal, log, place, close }: Omit<Props, 'entry'> & { log: LogReader; place: number }) {
  const entry = log.entry(place);
  const data = dataOf(journal, entry);
  const count = canCorrect(journal, entry) ? leavesOf(correctionSchema(journal, entry), data).length : 0;
  const correctable = count > 0 && count <= MOST_FIELDS;
  const [way, setWay] = useState<'void' | 'correct'>('void');
  const changeable = canVoid(journal, entry) || canRestore(journal, entry);
  const Corrector = isOfType(entry, writeNote) ? NoteCorrection : Correction;
  const Editor = correctable && way === 'correct' ? Corrector : VoidOrRestore;
  return (
    <div ref={reveal} className="scroll-my-2">
      <Card
        title={`Entry ${place + 1}`}
        className="border-thread"
        actions={
          <>
            {correctable && <Segmented label="Change" hideLabel options={WAYS} value={way} onChange={setWay} />}
            <Button look="quiet" icon={X} aria-label="Close the entry" onClick={close} />
          </>
        }
      >
        <div>
          <p className="whitespace-pre-line">{log.words(place)}</p>
          <p className="text-soft">
            {[
              log.topic(place),
              `Night ${log.setting(place).night}`,
              log.room(place),
              storyDateAndTime(journal.state, log.time(place)),
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </div>
        {receiptsIn(data)
          .slice(0, 4)
          .map((receipt, index) => (
            <Receipt key={index} receipt={receipt} />
          ))}
        {changeable ? (
          <Editor {...{ journal, entry, close }} />
        ) : (
          <p className="text-soft">
            This line is Skein’s own record. To take back a void or an undo, restore the entry that it names.
          </p>
        )}
      </Card>
    </div>
  );
}

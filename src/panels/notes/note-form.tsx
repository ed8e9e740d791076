import { Plus } from 'lucide-react';
import { useMemo, type KeyboardEvent } from 'react';
import * as v from 'valibot';
import { choice } from '@/basics/fields';
import type { Entry } from '@/chronicle/log/entry';
import { dataOf, type Journal } from '@/chronicle/log/journal';
import { roomsOf } from '@/chronicle/log/rooms';
import { namerOf } from '@/chronicle/log/wording';
import { correctById, type Action } from '@/chronicle/log/write';
import { noteText, type Note } from '@/chronicle/notes/note';
import { peopleIn } from '@/chronicle/people/people';
import { alike } from '@/chronicle/plain';
import { personRef } from '@/chronicle/references';
import { ELSEWHERE } from '@/chronicle/state';
import { useDraft } from '@/store/drafts';
import { useSkein } from '@/store/store';
import { Button, Chip } from '@/ui/controls/button';
import { toggled } from '@/ui/controls/choices';
import { keyOf } from '@/ui/controls/keys';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';

const MOST_OFFERED = 12;
const fields = { text: noteText, other: v.optional(personRef('Someone else')) };
/** `chosen` is set once the ST has picked the room, which otherwise follows the first person. */
const aboutSchema = v.object({ scene: v.string(), people: v.array(v.string()), chosen: v.optional(v.boolean()) });
type About = v.InferOutput<typeof aboutSchema>;

/** Whom and where a note is on. It is kept apart from the form's own drafts, which a change of person clears. */
export const aboutKey = (draftKey: string): string => `about/${draftKey}`;

function sendOnEnter(event: KeyboardEvent): void {
  if (keyOf(event) !== 'Enter' || !(event.target instanceof HTMLTextAreaElement)) return;
  event.preventDefault();
  event.target.form?.requestSubmit();
}

interface Props {
  draftKey: string;
  label: string;
  button: string;
  /** What it holds until the ST changes it. */
  start: About & { text?: string };
  action: (note: Note) => Action | undefined;
  onRecorded: () => void;
  onCancel?: () => void;
}

export function NoteForm({ draftKey, label, button, start, action, onRecorded, onCancel }: Props) {
  const journal = useSkein((skein) => skein.journal);
  const { state } = journal;
  const form = useForm(draftKey, fields, { defaults: { text: start.text } });
  const [about, setAbout] = useDraft(aboutKey(draftKey), aboutSchema, start);
  const name = namerOf(journal);
  const rooms = useMemo(() => roomsOf(journal), [journal]);

  const peopleWith = (other: string | undefined) => [...new Set([...about.people, ...(other ? [other] : [])])];
  const everyone = peopleWith(form.values.other);
  const scene = (about.chosen ? undefined : state.people[everyone[0] ?? '']?.scene) ?? about.scene;
  const room = rooms.find(({ scenes }) => scenes.includes(scene))?.scene ?? ELSEWHERE;
  const roomField = choice(
    'Room',
    rooms.map((each) => each.scene),
    Object.fromEntries(rooms.map((each) => [each.scene, each.name])),
  );
  // By the room that was chosen, not the one that follows, so that no chip moves as it is pressed.
  const near = peopleIn(state, about.scene).slice(0, MOST_OFFERED);
  const offered = [...new Set([...near.map(({ id }) => id), ...start.people, ...about.people])];

  return (
    <Form
      form={form}
      label={label}
      className="flex min-w-0 grow flex-col gap-2.5"
      action={({ text, other }) => action({ text, scene, people: peopleWith(other) })}
      onRecorded={() => {
        setAbout(undefined);
        onRecorded();
      }}
    >
      <div onKeyDown={sendOnEnter}>
        <Field
          {...form.field('text')}
          hideLabel
          placeholder="What happened?"
          input={{ autoFocus: true, className: 'min-h-16' }}
          // A half-written note keeps to its subject, wherever the ST goes next.
          onTyped={() => about === start && setAbout(about)}
        />
      </div>
      {offered.length > 0 && (
        <div role="group" aria-label="On people" className="flex flex-wrap gap-1">
          {offered.map((id) => (
            <Chip
              key={id}
              // The cursor stays in the words, so that Enter still saves them.
              onMouseDown={(event) => event.preventDefault()}
              aria-pressed={about.people.includes(id)}
              onClick={() => setAbout({ ...about, people: toggled(about.people, id) })}
            >
              {name(id)}
            </Chip>
          ))}
        </div>
      )}
      <div className="flex flex-wrap items-start gap-2">
        <Field
          schema={roomField}
          text={room}
          hideLabel
          className="grow basis-28"
          onText={(to) => setAbout({ ...about, scene: to, chosen: true })}
        />
        <div className="flex grow-2 basis-44 items-start gap-1">
          <Field {...form.field('other')} hideLabel placeholder="Someone else" className="grow" />
          <Button
            icon={Plus}
            aria-label="And another"
            title="And another"
            className="px-2"
            disabled={!form.values.other}
            onClick={() => {
              setAbout({ ...about, people: everyone });
              form.set({ other: undefined });
            }}
          />
        </div>
        <Button type="submit" look="primary" className="phone:grow">
          {button}
        </Button>
        {onCancel && (
          <Button
            look="quiet"
            onClick={() => {
              form.reset();
              setAbout(undefined);
              onCancel();
            }}
          >
            Cancel
          </Button>
        )}
      </div>
    </Form>
  );
}

/** A note is corrected in the form that wrote it, where people can be added and taken off. */
export function NoteCorrection({ journal, entry, close }: { journal: Journal; entry: Entry; close: () => void }) {
  const was = dataOf(journal, entry) as Note;
  return (
    <NoteForm
      draftKey={`log/${entry.id}`}
      label="Correct the entry"
      button="Save the correction"
      start={{ ...was, chosen: true }}
      action={(note) => {
        if (!alike(note, was)) return correctById(entry.id, note);
        close();
        return undefined;
      }}
      onRecorded={close}
      onCancel={close}
    />
  );
}

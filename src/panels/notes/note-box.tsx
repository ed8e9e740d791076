import { NotebookPen, X } from 'lucide-react';
import { useEffect } from 'react';
import { flushSync } from 'react-dom';
import * as v from 'valibot';
import { actionOf } from '@/chronicle/log/write';
import { writeNote } from '@/chronicle/notes/note';
import { setDraft, useDraft } from '@/store/drafts';
import { useSelectedScene } from '@/store/selected-scene';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { keyOf } from '@/ui/controls/keys';
import { aboutKey, NoteForm } from './note-form';

const [DRAFT, OPEN, BOX] = ['note', 'note-open', 'note-box'];
const begunSchema = v.object({ text: v.pipe(v.string(), v.regex(/\S/)) });
const flagSchema = v.boolean();

let onPage: string | undefined;
/** What had the focus before the box opened. */
let opener: Element | null = null;

/** While this is on screen, a new note is on this person. */
export function useNotesOn(person: string): void {
  useEffect(() => {
    onPage = person;
    return () => (onPage = undefined);
  }, [person]);
}

/** Opens the box with the cursor in it: on the half-written note if there is one, or else on a new one. */
export function openNote(): void {
  const { drafts, present } = useSkein.getState();
  const person = present.people[onPage ?? ''];
  if (!v.is(begunSchema, drafts[DRAFT]) && (person || !drafts[OPEN])) {
    setDraft(DRAFT, undefined);
    setDraft(aboutKey(DRAFT), person && { scene: person.scene, people: [person.id] });
  }
  if (!document.activeElement?.closest(`#${BOX}`)) opener = document.activeElement;
  flushSync(() => setDraft(OPEN, true));
  const box = document.querySelector<HTMLTextAreaElement>(`#${BOX} textarea`);
  box?.focus();
  box?.setSelectionRange(box.value.length, box.value.length);
}

function close(): void {
  const hadFocus = document.activeElement?.closest(`#${BOX}`);
  flushSync(() => setDraft(OPEN, undefined));
  // Not back to a button, which a second Enter would press.
  const back =
    opener instanceof HTMLElement && opener.isConnected && !opener.matches('button, a, body') ? opener : null;
  if (hadFocus) (back ?? document.querySelector('main'))?.focus({ preventScroll: true });
}

function Box() {
  const scene = useSelectedScene();
  return (
    <section
      id={BOX}
      aria-label="Write a note"
      className="card-tight absolute right-2 bottom-full mb-2 max-h-[70dvh] w-xl gap-1 overflow-y-auto border-edge pt-1.5 floating not-compact:right-82 phone:fixed phone:top-2 phone:bottom-auto phone:z-40 phone:max-h-[calc(var(--seen-height)-1rem)] phone:max-w-[calc(100%-1rem)]"
      onKeyDown={(event) => keyOf(event) === 'Escape' && close()}
    >
      <div className="flex items-center gap-3">
        <h2 className="text-xl">Note</h2>
        <p className="mr-auto text-soft">For Storytellers only</p>
        <Button look="quiet" icon={X} aria-label="Close the note" onClick={close} />
      </div>
      <NoteForm
        draftKey={DRAFT}
        label="New note"
        button="Save note"
        start={{ scene, people: [] }}
        action={(note) => actionOf(writeNote, note)}
        onRecorded={close}
      />
    </section>
  );
}

/** The footer's button, and the box that it opens above itself. The rest of the screen stays in use. */
export function NoteBox() {
  const [open] = useDraft(OPEN, flagSchema, false);
  const begun = useSkein((skein) => v.is(begunSchema, skein.drafts[DRAFT]));
  return (
    <>
      <Button
        icon={NotebookPen}
        className="relative shrink-0"
        title="Write a note (N)"
        aria-expanded={open}
        onClick={open ? close : openNote}
      >
        <span className="compact:sr-only">Note</span>{' '}
        {begun && !open && (
          <>
            <span className="text-amber compact:sr-only">(unsaved)</span>
            <span className="absolute top-1 right-1 size-2 rounded-full bg-amber not-compact:hidden" />
          </>
        )}
      </Button>
      {open && <Box />}
    </>
  );
}

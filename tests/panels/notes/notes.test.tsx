import { act, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { writeNote } from '@/chronicle/notes/note';
import { movePeople } from '@/chronicle/people/entries';
import { openScene } from '@/chronicle/time/scene-entries';
import { endNight, startNight } from '@/chronicle/time/time-entries';
import { Log } from '@/panels/log/log';
import { NoteBox, openNote } from '@/panels/notes/note-box';
import { OwnNotes } from '@/panels/people/own-log';
import { twoDevices } from '../../chronicle/two-devices';
import { entries, openChronicle } from '../../support/open-chronicle';

const click = (name) => userEvent.click(screen.getByRole('button', { name }));

test('a note goes on several people, a new name among them, in one entry and in the first one’s room', async () => {
  const { a, ida, ann } = twoDevices();
  const crypt = a.recordEntry(openScene, { name: 'Crypt', mode: 'paused' });
  a.recordEntry(movePeople, { people: [ida], scene: crypt });
  openChronicle(a);
  render(<NoteBox />);
  act(openNote);
  await userEvent.keyboard('{Enter}');
  expect(screen.getByRole('alert')).toHaveTextContent('Note is needed.');
  await userEvent.keyboard('Met{Shift>}{Enter}{/Shift}in secret');
  const other = screen.getByRole('combobox', { name: 'Someone else' });
  await userEvent.type(other, 'Ida');
  await click('And another');
  await click('Ann');
  await userEvent.type(other, 'Bo');
  await click('Save note');
  const [entry, ...more] = entries().slice(a.journal.entries.length);
  expect(more).toEqual([]);
  expect(entry).toMatchObject({
    adds: [{ name: 'Bo' }],
    data: { text: 'Met\nin secret', scene: crypt, people: [ida, ann, entry!.adds![0]!.id] },
  });
});

test('a note is corrected on its person’s page, and can take in someone who was forgotten', async () => {
  const { a, hall, ida } = twoDevices();
  a.recordEntry(writeNote, { text: 'Lied', scene: hall, people: [ida] });
  openChronicle(a);
  render(<OwnNotes person={ida} />);
  await click(/^Correct entry/);
  await userEvent.type(screen.getByRole('textbox', { name: 'Note' }), ' twice');
  await click('Ann');
  await click('Save the correction');
  expect(screen.getByRole('listitem')).toHaveTextContent('Night 1, 20:00 HallLied twiceWith Ann');
});

test('the Log filters by night, by room across its scenes, and by person', async () => {
  const { a, hall, ida, ann } = twoDevices();
  a.recordEntry(writeNote, { text: 'One', scene: hall, people: [ida] });
  a.recordEntry(endNight, {});
  a.recordEntry(startNight, { passed: 0, end: [hall], keep: [] });
  const again = a.recordEntry(openScene, { name: 'Hall', mode: 'paused' });
  a.recordEntry(writeNote, { text: 'Two', scene: again, people: [ann] });
  a.recordEntry(writeNote, { text: 'Three', scene: 'elsewhere', people: [ida] });
  openChronicle(a);
  render(<Log />);
  const filters = within(screen.getByRole('group', { name: 'Filters' }));
  const notes = () => screen.queryAllByText(/^Note on/).map(({ textContent }) => textContent.split(': ')[1]);
  await userEvent.selectOptions(filters.getByLabelText('Room'), 'Hall');
  expect(notes()).toEqual(['Two', 'One']);
  await userEvent.selectOptions(filters.getByLabelText('Night'), 'Night 2');
  expect(notes()).toEqual(['Two']);
  await click('Show all');
  await userEvent.type(filters.getByLabelText('Person'), 'id');
  expect(notes()).toEqual(['Three', 'One']);
});

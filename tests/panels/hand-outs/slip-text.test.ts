import { expect, test } from 'vitest';
import { addPeople } from '@/chronicle/people/entries';
import { slipsOf } from '@/panels/hand-outs/slip-text';
import { twoDevices } from '../../chronicle/two-devices';

test('a slip does not repeat a figure that has its boxes, and names the player on its last line', () => {
  const { a } = twoDevices();
  const traits = { player: 'Kim', willpower: 6, mana: 4, health: 8, resolve: 3 };
  a.recordEntry(addPeople, { people: [{ name: 'Rose', traits }], scene: 'elsewhere' });
  const { rows } = slipsOf(a.journal, a.state, 'all').find(({ title }) => title === 'Rose');
  const said = Object.fromEntries(rows.map(({ label, text }) => [label, text.replaceAll('\u00a0', ' ')]));
  expect(said).toMatchObject({ Mana: '☐☐☐☐ 4 of 4 left', Health: '☐'.repeat(8), Sheet: 'Willpower 6 · Resolve 3' });
  expect(rows.at(-1).text).toMatch(/^.?Kim.? · /);
});

test('what someone carries takes one row, with its end', () => {
  const { a } = twoDevices();
  a.recordEntry(addPeople, { people: [{ name: 'Rose', traits: { paradox: 3 } }], scene: 'elsewhere' });
  const { rows } = slipsOf(a.journal, a.state, 'all').find(({ title }) => title === 'Rose');
  expect(rows.slice(0, 2)).toMatchObject([
    { label: 'You carry', text: 'Paradox pool 3 · until it backlashes' },
    { label: 'Health' },
  ]);
});

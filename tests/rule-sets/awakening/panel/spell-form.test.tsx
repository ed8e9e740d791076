import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { PANELS, panelsInUse } from '@/app/panels';
import { hideRuleSet } from '@/chronicle/chronicle-entries';
import { addPeople } from '@/chronicle/people/entries';
import { openScene } from '@/chronicle/time/scene-entries';
import { entries, openChronicle } from '../../../support/open-chronicle';
import { newScript } from '../../../support/random-play';

const box = (name: string, group?: string) =>
  (group ? within(screen.getByRole('group', { name: group })) : screen).getByLabelText<HTMLInputElement>(name);
const fill = (texts: object, group?: string) => {
  for (const [name, value] of Object.entries(texts)) fireEvent.change(box(name, group), { target: { value } });
};
const click = (name: string, role = 'button') =>
  act(async () => void fireEvent.click(screen.getByRole(role, { name })));
const pressed = (label: string) =>
  screen.queryByRole('button', { name: new RegExp(`^${label}`), pressed: true })?.textContent;
const last = () => entries().at(-1)!;

function open(hidden?: string) {
  const s = newScript(1, Date.now() - 1000);
  const scene = s.recordEntry(openScene, { name: 'Crypt', mode: 'turns' });
  const people = [
    { name: 'Ida', traits: { wisdom: 4 } },
    { name: 'Bo', traits: { wisdom: 6 } },
    { name: 'Ann', traits: { kind: 'sleeper' } },
  ];
  s.recordEntry(addPeople, { scene, people });
  if (hidden) s.recordEntry(hideRuleSet, { set: hidden, hidden: true });
  openChronicle(s);
  const { View } = PANELS.find(({ route }) => route === 'spell')!;
  render(<View />);
  return s;
}

test('the two tests give the Potency and the Paradox, and the ST’s pick is on the receipt', async () => {
  open();
  fill({ Caster: 'Ida' });
  fill({ Pool: '8', Card: '7' }, 'Casting test');
  fill({ Pool: '3', Card: '7' }, 'Paradox test');
  expect(pressed('Potency')).toBe('2');
  screen.getByRole('radio', { name: 'Havoc', checked: true });
  await click('Bedlam', 'radio');
  await click('Record');
  expect(last().data).toMatchObject({
    potency: 2,
    test: { successes: 2, cards: [7] },
    parts: {
      paradox: {
        receipt: { overrides: [{ label: 'Paradox', computed: 'Havoc', used: 'Bedlam' }] },
        paradox: { type: 'bedlam', duration: { words: '2 hours' } },
      },
    },
  });
  expect([box('Card', 'Casting test').value, box('Card', 'Paradox test').value]).toEqual(['', '']);
});

test('a caster who is new to the roster joins in the same entry, once the Paradox has what it needs', async () => {
  open();
  const count = entries().length;
  fill({ Caster: 'Nia' });
  await click('Anomaly', 'radio');
  await click('Record');
  expect(screen.getAllByRole('alert').map((alert) => alert.textContent)).toEqual(
    expect.arrayContaining(['Wisdom is needed.', 'Path is needed.']),
  );
  fill({ Wisdom: '3', Path: 'moros' });
  await click('Record');
  expect(entries()).toHaveLength(count + 1);
  expect(last()).toMatchObject({
    adds: [{ name: 'Nia' }],
    data: { name: 'Nia’s spell', parts: { paradox: { paradox: { realm: 'Stygia', duration: { words: '2 days' } } } } },
  });
});

test('another caster keeps the spell, and none of the last one’s cards, Mana or Paradox', async () => {
  open();
  fill({ Caster: 'Ida', Spell: 'Ghost fire', Mana: '2', Potency: '12' });
  fill({ Successes: '3' }, 'Casting test');
  fill({ Successes: '4' }, 'Paradox test');
  fill({ Caster: 'Bo' });
  await click('Record');
  expect(last().data).toMatchObject({ name: 'Ghost fire', potency: 12, consequences: [] });
  expect(last().data).not.toHaveProperty('test');
  expect(last().data).not.toHaveProperty('parts.paradox');
});

test('an earlier spell fills the plan, and clears what was drawn', async () => {
  open();
  fill({ Caster: 'Ida', Spell: 'Ward', Mana: '2', Lasts: '1 hour', Magic: 'covert' });
  await click('Arcanum dots 4');
  await click('Potency 3');
  await click('Record');
  fill({ Caster: 'Ida' });
  fill({ Successes: '4' }, 'Paradox test');
  await click('Ward');
  expect(['Caster', 'Spell', 'Mana', 'Lasts', 'Magic'].map((name) => box(name).value)).toEqual([
    'Ida',
    'Ward',
    '2',
    '1 hour',
    'covert',
  ]);
  expect([pressed('Arcanum dots'), pressed('Potency'), box('Successes', 'Paradox test').value]).toEqual(['4', '3', '']);
});

test('digits and arrows pick a number, and only Potency has a box, for what the buttons lack', () => {
  open();
  const press = (name: string, key: string) => fireEvent.keyDown(screen.getByRole('button', { name }), { key });
  press('Arcanum dots 1', '4');
  press('Arcanum dots 4', '9');
  press('Arcanum dots 4', 'ArrowLeft');
  expect([pressed('Arcanum dots'), screen.queryByLabelText('Arcanum dots'), box('Potency').value]).toEqual([
    '3',
    null,
    '',
  ]);
  press('Potency 1', '8');
  expect([pressed('Potency'), box('Potency').value, document.activeElement]).toEqual([undefined, '8', box('Potency')]);
  fill({ Potency: '100' });
  expect(screen.getByRole('alert').textContent).toBe('Potency must be a whole number from 1 to 99.');
});

test.each([
  ['paradox', 'Unraveling', ['unraveling']],
  ['unraveling', 'Paradox', []],
])('with %s hidden, the form has only %s', async (hidden, shown, parts) => {
  open(hidden);
  const form = within(screen.getByRole('form', { name: 'Cast a spell' }));
  expect(form.getAllByRole('heading').map((heading) => heading.textContent)).toEqual([shown]);
  fill({ Caster: 'Ida' });
  await click('Record');
  expect(Object.keys((last().data as { parts: object }).parts)).toEqual(parts);
});

test('it leaves the menu with the last of its rule sets', () => {
  const listed = (...hidden: string[]) => panelsInUse({ hidden }).some(({ route }) => route === 'spell');
  expect([listed('paradox'), listed('unraveling'), listed('paradox', 'unraveling')]).toEqual([true, true, false]);
});

import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { addPeople } from '@/chronicle/people/entries';
import { openScene } from '@/chronicle/time/scene-entries';
import { Paradox } from '@/rule-sets/paradox/panel/paradox';
import { entries, openChronicle } from '../../../support/open-chronicle';
import { newScript } from '../../../support/random-play';

const box = (name: string) => screen.getByLabelText<HTMLInputElement>(name);
const fill = (texts: object) => {
  for (const [name, value] of Object.entries(texts)) fireEvent.change(box(name), { target: { value } });
};
const pickType = (name: RegExp) => fireEvent.click(screen.getByRole('radio', { name }));
const record = () => act(async () => void fireEvent.click(screen.getByRole('button', { name: 'Record' })));

function open() {
  const s = newScript(1, Date.now() - 1000);
  const scene = s.recordEntry(openScene, { name: 'Crypt', mode: 'turns' });
  const people = [
    { name: 'Ida', traits: { wisdom: 4 } },
    { name: 'Bo', traits: { wisdom: 6 } },
  ];
  s.recordEntry(addPeople, { scene, people });
  openChronicle(s);
  render(<Paradox />);
  return s;
}

test('another mage has none of the last one’s pool, card, duration or Mana, and the spell stays', async () => {
  const s = open();
  fill({ Mage: 'Ida', Spell: 'Ghost fire', Pool: '9', Card: '7', Lasts: '5 hours', Mana: '2' });
  fireEvent.keyDown(screen.getByRole('radio', { name: /Havoc/ }), { key: '3' });
  fill({ Mage: 'Bo' });
  const names = ['Pool', 'Card', 'Successes', 'Lasts', 'Mana', 'Spell'];
  expect(names.map((name) => box(name).value)).toEqual(['6', '', '', '1 scene', '', 'Ghost fire']);
  screen.getByRole('button', { name: 'Arcanum dots 3', pressed: true });
  await record();
  expect(entries().at(-1)?.data).toMatchObject({ mage: s.person('Bo'), duration: { ends: 'scene' }, consequences: [] });
  expect(entries().at(-1)?.data).not.toHaveProperty('wisdomTest');
});

test('what was typed under one type is gone once another is recorded', async () => {
  open();
  fill({ Mage: 'Ida', Card: '7', Lasts: '5 hours' });
  pickType(/Bedlam/);
  await record();
  expect(entries().at(-1)?.type).toBe('paradox.bedlam');
  fill({ Mage: 'Bo' });
  pickType(/Havoc/);
  expect([box('Card').value, box('Lasts').value]).toEqual(['', '1 scene']);
});

test('a mage who is new to the roster strikes the target that was shown', async () => {
  open();
  fill({ Mage: 'Abe', Targets: '3' });
  const shown = box('New targets').value;
  await record();
  expect(shown).toContain('Abe');
  expect(entries().at(-1)).toMatchObject({ adds: [{ name: 'Abe' }], data: { targets: shown } });
});

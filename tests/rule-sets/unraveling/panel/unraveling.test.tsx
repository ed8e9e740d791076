import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { addPeople } from '@/chronicle/people/entries';
import { openScene } from '@/chronicle/time/scene-entries';
import { skip } from '@/chronicle/time/time-entries';
import { TestControls } from '@/rule-sets/unraveling/panel/due-controls';
import { CardTestLookUp } from '@/rule-sets/unraveling/panel/look-ups';
import { StartSpell } from '@/rule-sets/unraveling/panel/start-spell';
import { startUnraveling } from '@/rule-sets/unraveling/record/entries';
import { resolveStart } from '@/rule-sets/unraveling/record/resolve-start';
import { useAgenda } from '@/store/store';
import { entries, openChronicle } from '../../../support/open-chronicle';
import { newScript } from '../../../support/random-play';

const box = (name: string | RegExp) => screen.getByLabelText<HTMLInputElement>(name);
const fill = (texts: object) => {
  for (const [name, value] of Object.entries(texts)) fireEvent.change(box(name), { target: { value } });
};
const click = (name: string) => act(async () => void fireEvent.click(screen.getByRole('button', { name })));

/** Ann owes two tests against Ida's spell. */
function open() {
  const s = newScript(1, Date.now() - 1000);
  const scene = s.recordEntry(openScene, { name: 'Hall', mode: 'turns' });
  const sheets = { Ann: { kind: 'sleeper', resolve: 2, composure: 3 }, Ida: { cabal: 'The Lantern' }, Bo: {} };
  s.recordEntry(addPeople, { scene, people: Object.entries(sheets).map(([name, traits]) => ({ name, traits })) });
  const spell = { name: 'Fire', caster: s.person('Ida'), potency: 9, mana: 2, sight: 'improbable', scene } as const;
  s.recordResolved(startUnraveling, resolveStart(spell, s.state));
  s.recordEntry(skip, { scene, seconds: 600 });
  openChronicle(s);
}

function FirstDue() {
  const [item] = useAgenda().due;
  return item?.kind === 'disbelief-test' && <TestControls item={item} />;
}

test('“Card…” offers nothing of an earlier test', async () => {
  open();
  render(<FirstDue />);
  await click('Card…');
  fill({ Pool: '8', Card: '７' });
  expect(screen.getByRole('textbox', { name: 'Successes' })).toHaveValue('2');
  await click('0');
  await click('Card…');
  expect([box('Pool').value, box('Card').value]).toEqual(['5', '']);
});

test('a digit enters a result, and Ctrl-0 does not', async () => {
  open();
  render(<FirstDue />);
  const press = (key: object) =>
    act(async () => void fireEvent.keyDown(screen.getByRole('button', { name: '0' }), key));
  const before = entries().length;
  for (const held of ['ctrlKey', 'metaKey', 'altKey', 'repeat']) await press({ key: '0', [held]: true });
  expect(entries()).toHaveLength(before);
  await press({ key: '6' });
  expect(entries().at(-1)?.data).toMatchObject({ results: [{ ordinal: 1, successes: 6 }] });
});

test('the cabal’s +1 is offered to one who has a cabal, and no part of their test passes to the next person', () => {
  open();
  render(<CardTestLookUp />);
  fill({ 'Who tests': 'Ida', Pool: '4', Card: '5' });
  fireEvent.click(box(/all of The Lantern take part/));
  expect(box('Successes').value).toBe('1');
  fill({ 'Who tests': 'Bo' });
  expect([box('Pool').value, box('Card').value, screen.queryByLabelText(/Cabal/)]).toEqual(['', '', null]);
});

test('a caster’s earlier spell fills the form', async () => {
  open();
  render(<StartSpell onStarted={() => {}} />);
  fill({ Caster: 'Ida' });
  await click('Fire');
  const names = ['Spell', 'Potency', 'Mana', 'What the Sleepers saw'];
  expect(names.map((name) => box(name).value)).toEqual(['Fire', '9', '2', 'improbable']);
});

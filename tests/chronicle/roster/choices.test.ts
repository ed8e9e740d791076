// What the preview guesses or asks, and what the ST's choices there do.
import { expect, test } from 'vitest';
import { must } from '@/basics/problem';
import { setTrait } from '@/chronicle/people/entries';
import { roster } from '@/chronicle/people/people';
import { willpower } from '@/chronicle/people/traits';
import { adjustPools } from '@/chronicle/pools';
import { levelOf, poolsOf } from '@/chronicle/pools/pool';
import { IGNORED, IN_NOTES } from '@/chronicle/roster/columns';
import { NAME } from '@/chronicle/roster/headings';
import { importPeople, matched } from '@/chronicle/roster/merge';
import { ELSEWHERE } from '@/chronicle/state';
import { ENGINE } from '../../support/engine';
import { newScript } from '../../support/random-play';
import { reading, tryPasting } from '../../support/roster-files';

const sheets = (script) => Object.fromEntries(roster(script.state).map(({ name, traits }) => [name, traits]));
const importing = async (script, text: string, { uses = {}, answers = {} } = {}) =>
  script.tryAction(importPeople((await reading(text, uses)).people, ELSEWHERE, answers));
async function chronicleOf(text: string, choices = {}) {
  const script = newScript();
  must(await importing(script, text, choices));
  return script;
}

test('beside Character, Name is the player’s, unless a column is', async () => {
  expect(sheets(await chronicleOf('Timestamp,Name,Character\nnoon,Pat,Ida'))).toEqual({ Ida: { player: 'Pat' } });
  expect(await reading('Character name,Name,Player\nIda,Patricia,Pat')).toMatchObject({
    ignored: ['“Name”'],
    people: [{ name: 'Ida', traits: { player: 'Pat' } }],
  });
});

test('a column can be given any meaning, which it takes from the column that had it', async () => {
  const uses = { 0: NAME, 2: willpower };
  expect(sheets(await chronicleOf('Who,Willpower,WP now\nIda,6,4', { uses }))).toEqual({ Ida: { willpower: 4 } });
  const twice = await chronicleOf('Name,Willpower,Willpower\nIda,6,4', { uses: { 2: IGNORED } });
  expect(sheets(twice)).toEqual({ Ida: { willpower: 6 } });
});

test('a column kept in Notes has one line there, however often it is imported, beside the ST’s own', async () => {
  const uses = { 1: IN_NOTES, 2: IN_NOTES };
  const script = await chronicleOf('Name,XP,Rotes:\nIda,20,"Sight\nBolt"', { uses });
  expect(sheets(script).Ida.notes).toBe('XP: 20\nRotes: Sight; Bolt');
  const value = 'Owes Bo\nXP: 20\nRotes: Sight; Bolt';
  script.recordEntry(setTrait, { person: script.person('Ida'), trait: 'notes', value });
  must(await importing(script, 'Name,XP,Rotes\nIda,23,', { uses }));
  expect(sheets(script).Ida.notes).toBe('Owes Bo\nXP: 23\nRotes: Sight; Bolt');
  expect(await importing(script, 'Name,XP,Rotes\nIda,23,', { uses })).toMatchObject({ problem: { code: 'no-change' } });
});

test('what does not fit in Notes is left out, and the notes stay', async () => {
  const notes = 'x'.repeat(9_999);
  const { people } = await reading(`Name,Notes,XP\nIda,${notes},20`, { 2: IN_NOTES });
  expect(matched(newScript().state, people)).toMatchObject([{ overflows: true, changes: { notes } }]);
});

test('the same import twice over is recorded once, in any script', async () => {
  const text = 'Name,Notes,Order\nשרה,שלום,אור';
  const script = await chronicleOf(text, { uses: { 2: IN_NOTES } });
  const { length } = script.journal.entries;
  await importing(script, text, { uses: { 2: IN_NOTES } });
  expect(script.journal.entries).toHaveLength(length);
});

test('sections and totals are left out until they are ticked, and any row can be unticked', async () => {
  const people = [
    'Ida,Mage,6',
    'Bo,Mage,5',
    'Porter,Sleeper,4',
    'Count Orlok,Other,9',
    'Totally Tom,Other,2',
    'NYX-ONE,Mage,3',
  ];
  const text = `Name,Kind,Willpower\nMAGES,,\n${people.join('\n')}\nFlorist,,\nSubtotal,,29\n,,\nIron Choir,,\nCy,Mage,4\n-- late --,,\nTotal,,`;
  const leftOut = async (state, answers?) =>
    matched(state, (await reading(text)).people, answers).flatMap((each) =>
      each.outcome === 'left out' ? each.name : [],
    );
  expect(await leftOut(newScript().state)).toEqual(['MAGES', 'Subtotal', 'Iron Choir', '-- late --', 'Total']);

  const script = await chronicleOf(text, { answers: { 2: 'in', 3: 'out' } });
  expect(Object.keys(sheets(script))).toEqual(expect.arrayContaining(['MAGES', 'Bo', 'Florist']));
  expect(Object.keys(sheets(script))).not.toContain('Ida');
  expect(await leftOut(script.state)).not.toContain('MAGES');
});

test('a section or total outside the Name column, or one that repeats, is passed over', async () => {
  expect(await reading('No.,Name,Willpower\nMAGES,,\n1,Ida,6\n,Total,6\n2,Bo,5\n,Total,5\nTotal,,11')).toMatchObject({
    problems: [],
    passedOver: ['row 2 (“MAGES”)', 'row 6 (“Total 5”)', 'row 7 (“Total 11”)'],
  });
});

test('the style of an apostrophe makes no second person', async () => {
  const script = await chronicleOf('Name\nO’Neil');
  must(await importing(script, "Name,Willpower\nO'Neil,4"));
  expect(sheets(script)).toEqual({ 'O’Neil': { willpower: 4 } });
  expect((await reading("Name\nO’Neil\nO'Neil")).problems).toEqual([expect.stringMatching(/^Row 3.*in row 2 too/)]);
});

test.each([
  [undefined, { Théo: {}, Bo: {} }],
  ['same', { Théo: { willpower: 4 }, Bo: {} }],
  ['in', { Théo: {}, Theo: { willpower: 4 }, Bo: {} }],
])('Theo beside Théo is asked about, and the answer %s is followed', async (answer, expected) => {
  const script = await chronicleOf('Name\nThéo');
  must(await importing(script, 'Name,Willpower\nTheo,4\nBo,', { answers: { 2: answer } }));
  expect(sheets(script)).toEqual(expected);
});

test('names that are alike within the file are asked about too, and nobody is updated from two rows', async () => {
  const { state } = await chronicleOf('Name\nThéo');
  const { people } = await reading('Name,Willpower\nTheo,4\nThéo,5\nSøren,1\nSoren,2');
  expect(matched(state, people, { 2: 'same' })).toMatchObject([
    { outcome: 'left out', like: { name: 'Théo', row: 3 } },
    { outcome: 'updated', like: undefined },
    { outcome: 'new', like: undefined },
    { outcome: 'left out', like: { name: 'Søren', row: 4 } },
  ]);
});

test.each(['Ida\tMage\t6', 'Ida,Mage,6', 'Ida;Mage;6\r\n', 'Ida\tForces\t6'])(
  'the pasted row %j is a person',
  (row) => {
    expect(must(tryPasting(row, { 2: willpower }))).toMatchObject({
      ignored: ['column B (no heading)'],
      people: [{ name: 'Ida', traits: { willpower: 6 } }],
    });
  },
);

test('a pasted list needs no heading', () => {
  const names = (text: string) => must(tryPasting(text)).people.map(({ name }) => name);
  expect(names('Sable, of the Mill\nBo')).toEqual(['Sable, of the Mill', 'Bo']);
  expect(names('1\tIda\n2\tBo')).toEqual(['Ida', 'Bo']);
});

test('a club’s sheet gives its pools, and importing it again resets nothing that play has changed', async () => {
  const headings = 'Character,Cabal,Willpower,Mana,Quintessence,Health,Initiative,Paradox,Physical,Mental,Social';
  const club = (initiative: number) => `${headings}\nAsh,Iron Choir,8,5,9,7,${initiative},3,8,6,6`;
  expect(await reading(club(6))).toMatchObject({ ignored: [], problems: [] });

  const script = await chronicleOf(club(6));
  const person = script.person('Ash');
  const pools = poolsOf(ENGINE.sets);
  const levels = () => Object.fromEntries(pools.map((pool) => [pool.id, levelOf(script.state, person, pool)?.left]));
  expect(levels()).toMatchObject({ willpower: 8, quintessence: 9, paradox: 3 });
  const consequences = Object.entries({ willpower: -2, quintessence: -3, paradox: 4 });
  script.recordEntry(adjustPools, { consequences: consequences.map(([pool, change]) => ({ person, pool, change })) });
  must(await importing(script, club(7)));
  expect(levels()).toMatchObject({ willpower: 6, quintessence: 6, paradox: 7 });
});

import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { HOUR } from '@/basics/duration';
import { must } from '@/basics/problem';
import { lasting } from '@/basics/rulings';
import { readBackup } from '@/chronicle/log/backup';
import { readJournal } from '@/chronicle/log/read';
import { removePeople } from '@/chronicle/people/entries';
import { skip } from '@/chronicle/time/time-entries';
import { cardOf, ownersCardOf } from '@/rule-sets/hung-spells/record/card';
import { editSpell, moveSpell } from '@/rule-sets/hung-spells/record/keeping-entries';
import { cardState, markPrinted, resolvePrinting } from '@/rule-sets/hung-spells/record/printing';
import { resolveEdit, resolveMove } from '@/rule-sets/hung-spells/record/resolve-keeping';
import { spellMatcher, spellsByNumber } from '@/rule-sets/hung-spells/record/search';
import { cardNumber } from '@/rule-sets/hung-spells/record/spell';
import { fork, sync } from '../../../support/devices';
import { EMPTY_JOURNAL } from '../../../support/engine';
import { hangWard } from '../hung-spell';
import { atTable } from '../table';

let { s, yard, ann, bo, hang, spell } = atTable();
beforeEach(() => void ({ s, yard, ann, bo, hang, spell } = atTable()));

const print = (id, copy) => s.recordEntry(markPrinted, resolvePrinting({ spells: [spell(id)], copy }, s.state));
const copies = (id) => ['st', 'owner'].map((copy) => cardState(s.state, spell(id), copy));
const move = (id, where) => s.recordEntry(moveSpell, resolveMove({ spell: spell(id), ...where }, s.state).data);
const edit = (id, changes) => s.recordEntry(editSpell, resolveEdit({ spell: spell(id), changes }, {}, s.state).data);

test('a card is dated by its room’s clock, however far Elsewhere has run ahead', () => {
  s.recordEntry(skip, { scene: yard, seconds: 2 * HOUR });
  const card = cardOf(s.state, spell(hang({ caster: ann, life: lasting('1 day', {}) })));
  expect(card).toMatchObject({ cast: '9 Jan 2027, 20:00', expiry: '10 Jan 2027, 20:00' });
});

test('a place is kept beside a carrier', () =>
  expect(cardOf(s.state, spell(hang({ carrier: bo, place: 'left boot' }))).place).toBe('Carried by Bo, left boot'));

test('the two copies are printed, and go stale, apart', () => {
  const id = hang({ place: 'Vault' });
  print(id, 'owner');
  expect(copies(id)).toEqual(['not printed', 'printed']);
  print(id, 'st');
  edit(id, { notes: 'A fake' });
  expect(copies(id)).toEqual(['changed', 'printed']);
  edit(id, { place: 'Crypt' });
  expect(copies(id)).toEqual(['changed', 'changed']);
});

test.each([
  ['is handed on', (id) => move(id, { carrier: bo, place: 'Sleeve' })],
  ['is put down', (id) => move(id, { place: 'Thieves’ den' })],
  ['is given a carrier by an edit', (id) => edit(id, { carrier: bo, place: 'Sleeve' })],
  ['loses its carrier', () => s.recordEntry(removePeople, { people: [ann] })],
])('the owner’s card reads the same after the spell %s', (_, change) => {
  const id = hang({ carrier: ann, place: 'Purse' });
  const before = ownersCardOf(s.state, spell(id));
  change(id);
  expect(ownersCardOf(s.state, spell(id))).toEqual(before);
  expect(before.place).toBe('Purse');
});

test('every card that format 1 printed is up to date as it is printed', () => {
  const { entries, version } = must(readBackup(readFileSync('tests/fixtures/backup-v1.json')));
  const states = entries.flatMap(({ type, data }, place) => {
    if (type !== 'hanging.printed') return [];
    const { state } = readJournal(entries.slice(0, place + 1), EMPTY_JOURNAL, version).journal;
    return data.cards.map((card) => cardState(state, state.sets.hanging.waiting[card.spell]));
  });
  expect(states.length).toBeGreaterThan(40);
  expect(new Set(states)).toEqual(new Set(['printed']));
});

test('a format 1 fingerprint of a right-to-left name knows nothing of direction marks', () => {
  const id = hang({ name: 'מגן אש' });
  const words = Object.values({ ...cardOf(s.state, spell(id)), name: 'מגן אש' }).join('\n');
  const fingerprint = words.split('').reduce((hash, unit) => (Math.imul(hash, 31) + unit.charCodeAt(0)) | 0, 0);
  s.recordEntry(markPrinted, { cards: [{ spell: id, fingerprint }] });
  expect(copies(id)).toEqual(['printed', 'not printed']);
});

test('of two spells that took one number apart, the later is 1b, and its card must be printed again', () => {
  const phone = fork(s, 'phone', 5);
  hang();
  const later = must(phone.tryAction(hangWard()));
  phone.recordEntry(markPrinted, resolvePrinting({ spells: spellsByNumber(phone.state), copy: 'st' }, phone.state));
  sync(s, phone);
  const found = (query) => spellsByNumber(s.state).filter(spellMatcher(s.state, query)).map(cardNumber);
  expect([found('1'), found('No. 1b')]).toEqual([['1b', '1'], ['1b']]);
  expect(copies(later)[0]).toBe('changed');
});

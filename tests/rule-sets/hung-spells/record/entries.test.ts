import { beforeEach, describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '@/basics/duration';
import { must } from '@/basics/problem';
import { lasting } from '@/basics/rulings';
import { entryWithId } from '@/chronicle/log/journal';
import { timeBrings } from '@/chronicle/log/previews';
import { entryInWords } from '@/chronicle/log/wording';
import { actionOf, correctById, undo } from '@/chronicle/log/write';
import { addPeople, movePeople, removePeople, renamePerson } from '@/chronicle/people/entries';
import { sampleNight } from '@/chronicle/sample-night';
import type { Script } from '@/chronicle/script';
import { ELSEWHERE, onPerson } from '@/chronicle/state';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { endScene, openScene } from '@/chronicle/time/scene-entries';
import { endNight, skip, startNight } from '@/chronicle/time/time-entries';
import { paradoxPoolOf } from '@/rule-sets/ascension/record/paradox-pool';
import { hungSpells } from '@/rule-sets/hung-spells/record';
import { cardOf } from '@/rule-sets/hung-spells/record/card';
import { castSpell, prepareSpell } from '@/rule-sets/hung-spells/record/casting-entries';
import { placeWarnings } from '@/rule-sets/hung-spells/record/crowding';
import { clearDecayed, editSpell, moveSpell, renewSpell } from '@/rule-sets/hung-spells/record/keeping-entries';
import { fireSpell, takeDown } from '@/rule-sets/hung-spells/record/meeting-entries';
import { cardState, markPrinted, resolvePrinting } from '@/rule-sets/hung-spells/record/printing';
import { resolveEdit } from '@/rule-sets/hung-spells/record/resolve-keeping';
import { placesOf, spellMatcher, spellsByNumber } from '@/rule-sets/hung-spells/record/search';
import { armedSpells, nextNumber, spellWithId, stateOf } from '@/rule-sets/hung-spells/record/spell';
import { RECORDS } from '@/rule-sets/records';
import { ENGINE, journalOf } from '../../../support/engine';
import { newScript } from '../../../support/random-play';
import { hangWard, WARD } from '../hung-spell';

let s: Script;
let [hall, yard, ann, bo] = ['', '', '', ''];

beforeEach(() => {
  s = newScript();
  hall = s.recordEntry(openScene, { name: 'Hall', mode: 'paused' });
  yard = s.recordEntry(openScene, { name: 'Yard', mode: 'paused' });
  s.recordEntry(addPeople, { scene: hall, people: ['Ann', 'Bo'].map((name) => ({ name, traits: {} })) });
  [ann, bo] = [s.person('Ann'), s.person('Bo')];
});

const hang = (changes: Parameters<typeof hangWard>[0] = {}) => must(s.tryAction(hangWard({ scene: hall, ...changes })));
const spell = (id: string) => spellWithId(s.state, id)!;
const editOf = (edited, changes) => resolveEdit({ spell: edited, changes }, {}, s.state).data;
const standing = (id: string) => stateOf(s.state, spell(id));
const agenda = () => agendaOf(s.state, [hungSpells]);
const due = () => agenda().due.map(({ title }) => title);
const warnings = () => agenda().running.flatMap(({ warning, label }) => (warning ? label : []));
const life = (words: string) => lasting(words, {});
const correct = (id: string, changes: object) =>
  s.tryAction(correctById(id, { ...(entryWithId(s.journal, id)!.data as object), ...changes }));
const prepare = () =>
  s.recordEntry(prepareSpell, (state) => ({
    ...WARD,
    number: nextNumber(state),
    caster: ann,
    seconds: 30 * MINUTE,
    dice: 3,
    willpower: false,
    quintessence: 1,
  }));

describe('numbers', () => {
  test('one that was undone is not used again, even after the log is read afresh', () => {
    hang();
    s.tryAction(undo);
    expect(s.tryAction(hangWard({ number: 1 })).ok).toBe(false);
    expect(nextNumber(journalOf(s.journal.entries).state)).toBe(2);
    expect(spell(prepare()).number).toBe(2);
  });

  test('a correction cannot change one', () => {
    const id = hang();
    expect(correct(id, { number: 9 })).toMatchObject({ problem: { message: 'A spell keeps its number.' } });
    must(correct(id, { successes: 5 }));
    expect(spell(id)).toMatchObject({ number: 1, successes: 5 });
  });
});

describe('preparation', () => {
  test('runs on the caster’s clock, wherever they go', () => {
    prepare();
    s.recordEntry(skip, { scene: yard, seconds: HOUR });
    s.recordEntry(skip, { scene: hall, seconds: 20 * MINUTE });
    s.recordEntry(movePeople, { people: [ann], scene: yard });
    s.recordEntry(skip, { scene: yard, seconds: 10 * MINUTE - 1 });
    expect(due()).toEqual([]);
    s.recordEntry(skip, { scene: yard, seconds: 1 });
    expect(due()).toEqual(['Ann: roll to hang No. 1 Fire ward']);
  });

  test('goes on where it stood under a new caster', () => {
    const id = prepare();
    s.recordEntry(skip, { scene: yard, seconds: HOUR });
    s.recordEntry(editSpell, editOf(spell(id), { caster: undefined }));
    expect(agenda().next).toMatchObject([{ at: { scene: ELSEWHERE, at: HOUR + 30 * MINUTE } }]);
  });

  test.each([
    [{ successes: 2, botch: false }, 'armed', 2],
    [{ successes: 0, botch: false }, 'failed', 0],
    [{ successes: 2, botch: true }, 'failed', 0],
  ])('a roll of %o leaves it %s, and charges its Paradox once', (roll, state, successes) => {
    const cast = { spell: prepare(), roll, paradox: 4, life: life('permanent') };
    s.recordEntry(castSpell, cast);
    expect(s.tryAction(actionOf(castSpell, cast)).ok).toBe(false);
    expect(spell(cast.spell)).toMatchObject({ state, successes });
    expect(paradoxPoolOf(s.state, ann)).toBe(4);
  });
});

test('a spell fires once, and brings no Paradox then', () => {
  const fire = actionOf(fireSpell, { spell: hang({ caster: ann }), successes: 3, damage: 6 });
  must(s.tryAction(fire));
  expect(s.tryAction(fire)).toMatchObject({ problem: { message: 'That spell is not armed.' } });
  expect(paradoxPoolOf(s.state, ann)).toBe(4);
  expect(s.state.sets.hanging.waiting).toEqual({});
});

test('only the mage who botched a takedown takes Paradox', () => {
  const id = hang();
  const rolls = [
    { mage: ann, successes: 3, botch: false },
    { mage: bo, successes: 0, botch: true },
  ];
  s.recordEntry(takeDown, { spell: id, rolls, outcome: 'triggered', damage: 6, paradox: 3 });
  expect(spell(id)).toMatchObject({ state: 'fired', fired: { successes: 3, damage: 6 } });
  expect([ann, bo].map((mage) => paradoxPoolOf(s.state, mage))).toEqual([0, 3]);
});

describe('decay', () => {
  test('shows in a skip’s preview, and starts again on a renewal', () => {
    const id = hang({ life: life('1 hour') });
    s.recordEntry(skip, { scene: hall, seconds: 50 * MINUTE });
    s.recordEntry(renewSpell, { spell: id, scene: hall, life: life('1 hour'), quintessence: 1 });
    s.recordEntry(skip, { scene: hall, seconds: HOUR - 1 });
    expect(s.tryAction(actionOf(clearDecayed, { spells: [id] })).ok).toBe(false);
    const before = s.state;
    s.recordEntry(skip, { scene: hall, seconds: 1 });
    expect(timeBrings(ENGINE, before, s.state)).toEqual(['Ends: Hall: No. 1 Fire ward']);
    expect(due()).toEqual(['No. 1 Fire ward has decayed']);
    expect(s.tryAction(actionOf(fireSpell, { spell: id, successes: 3, damage: 6 })).ok).toBe(false);
    s.recordEntry(clearDecayed, { spells: [id] });
    expect([due(), standing(id)]).toEqual([[], 'decayed']);
  });

  test('one scene ends with the scene where it hangs, or where its carrier then is', () => {
    const ids = [hang({ life: life('1 scene') }), hang({ life: life('1 scene'), carrier: bo })];
    s.recordEntry(movePeople, { people: [bo], scene: yard });
    s.recordEntry(endScene, { scene: hall, over: [] });
    expect(ids.map(standing)).toEqual(['decayed', 'armed']);
    s.recordEntry(endScene, { scene: yard, over: [] });
    expect(ids.map(standing)).toEqual(['decayed', 'decayed']);
  });

  test('between nights, what is kept anyway loses no time', () => {
    const three = () => [
      hang({ life: life('1 day') }),
      hang({ life: life('1 scene') }),
      hang({ life: life('1 scene'), scene: ELSEWHERE }),
    ];
    const [kept, lost] = [[...three(), prepare()], three()];
    s.recordEntry(endNight, {});
    s.recordEntry(startNight, { passed: 7 * DAY, end: [hall], keep: kept });
    expect(kept.map(standing)).toEqual(['armed', 'armed', 'armed', 'preparing']);
    expect(lost.map(standing)).toEqual(['decayed', 'decayed', 'decayed']);
    expect(agenda().next.map(({ at }) => at.at - 7 * DAY)).toEqual([30 * MINUTE, DAY]);
  });
});

describe('crowding', () => {
  const hangMany = (count: number, where: object) =>
    Array.from({ length: count }, () => hang({ anchor: `Ring ${nextNumber(s.state)}`, ...where }));

  test('counts a place however it is spelt, but not an open one', () => {
    hangMany(6, { place: 'Moor', openSpace: true });
    hangMany(3, { place: 'Vault' });
    expect(warnings()).toEqual([]);
    expect(placeWarnings(s.state, { place: 'vault', anchor: 'Door' })).toEqual([
      'Crowded: 4 hung spells in vault, counting this one.',
    ]);
    hangMany(3, { place: 'VAULT' });
    expect(warnings()).toEqual(['Unstable: 6 hung spells in Vault']);
  });

  test('follows a potion to its new carrier', () => {
    const [potion = ''] = hangMany(4, { carrier: ann });
    expect(warnings()).toEqual(['Crowded: 4 hung spells on Ann']);
    s.recordEntry(moveSpell, { spell: potion, carrier: bo, openSpace: false, planted: true });
    expect(warnings()).toEqual([]);
    expect(agenda().running.slice(0, 2)).toMatchObject([
      { bearer: onPerson(bo), quiet: true, known: false },
      { bearer: onPerson(ann), quiet: true, known: true },
    ]);
  });

  test('an anchor or a bare spot holds one spell', () => {
    const id = hang({ anchor: 'Door', place: 'Vault' });
    hang({ anchor: 'Door', place: 'Attic' });
    expect([warnings(), placeWarnings(s.state, spell(id), id)]).toEqual([[], []]);
    expect(placeWarnings(s.state, { anchor: 'door', place: 'Vault' })).toEqual([
      'That anchor also holds No. 1 Fire ward.',
    ]);
    for (const where of [{ anchor: 'door', place: 'Vault' }, { place: 'Well' }, { place: 'Well' }]) hang(where);
    expect(warnings()).toEqual(['2 hung spells share Door', '2 hung spells share one spot in Well']);
  });
});

test('a spell outlasts its caster and carrier on the roster, but a preparation does not', () => {
  const [id, preparing] = [hang({ caster: ann, carrier: bo }), prepare()];
  s.recordEntry(removePeople, { people: [ann, bo] });
  expect(cardOf(s.state, spell(id))).toMatchObject({ caster: 'Ann', place: 'With Bo' });
  expect([id, preparing].map(standing)).toEqual(['armed', 'failed']);
});

test('a printed card goes stale whatever changes its words', () => {
  const id = hang({ caster: ann, place: 'Vault' });
  const card = () => cardState(s.state, spell(id));
  expect(card()).toBe('not printed');
  s.recordEntry(markPrinted, resolvePrinting({ spells: [spell(id)], copy: 'st' }, s.state));
  for (const change of [
    () => s.recordEntry(editSpell, editOf(spell(id), { place: undefined })),
    () => s.recordEntry(renamePerson, { person: ann, name: 'Anna', was: 'Ann' }),
    () => correct(id, { successes: 4 }),
  ]) {
    expect(card()).toBe('printed');
    change();
    expect(card()).toBe('changed');
    s.tryAction(undo);
  }
});

test('an edit holds only what changed, and the Log follows a renaming and its undo', () => {
  const id = hang();
  const line = () => entryInWords(s.journal, s.journal.entries.at(-1)!);
  const edit = editOf(spell(id), { ...spell(id), name: 'Ice ward' });
  expect(edit.changes).toEqual({ name: 'Ice ward' });
  s.recordEntry(editSpell, edit);
  expect(line()).toBe('Edited No. 1 Ice ward');
  s.tryAction(undo);
  s.recordEntry(fireSpell, { spell: id, successes: 5, damage: 10 });
  expect(line()).toMatch(/^No. 1 Fire ward fired/);
});

test('the sample has five armed spells, found by number, words and place', () => {
  const { state } = journalOf(sampleNight(RECORDS, s.wall));
  const found = (keeps) =>
    spellsByNumber(state)
      .filter(keeps)
      .map(({ number }) => number);
  expect(Math.max(...armedSpells(state).map((each) => cardOf(state, each).trigger.length))).toBeGreaterThan(900);
  expect(armedSpells(state)).toHaveLength(5);
  expect(found(spellMatcher(state, ''))).toEqual([5, 4, 3, 2, 1]);
  expect(found(spellMatcher(state, '#3'))).toEqual([3]);
  expect(found(spellMatcher(state, 'knocker crypt'))).toEqual([1]);
  expect(found(spellMatcher(state, 'vane prime'))).toEqual([1]);
  expect(found((each) => placesOf(state, each).includes('Carried by Lady Ashgrove'))).toEqual([2]);
});

import { beforeEach, describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '@/basics/duration';
import { setRuling } from '@/chronicle/chronicle-entries';
import { entryInWords } from '@/chronicle/log/wording';
import { actionOf, undo } from '@/chronicle/log/write';
import { movePeople } from '@/chronicle/people/entries';
import { leftIn, willpowerPool } from '@/chronicle/pools/pool';
import { healthOf } from '@/chronicle/pools/wounds';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { endNight, skip } from '@/chronicle/time/time-entries';
import { paradoxPool, quintessencePool } from '@/rule-sets/ascension/record/pools';
import { hungSpells } from '@/rule-sets/hung-spells/record';
import { castSpell, enterSpell, prepareSpell } from '@/rule-sets/hung-spells/record/casting-entries';
import { harms, peopleNear } from '@/rule-sets/hung-spells/record/costs';
import { editSpell, renewSpell } from '@/rule-sets/hung-spells/record/keeping-entries';
import { dealDamage, fireSpell, takeDown } from '@/rule-sets/hung-spells/record/meeting-entries';
import { spellParticulars } from '@/rule-sets/hung-spells/record/particulars';
import { resolveCasting } from '@/rule-sets/hung-spells/record/resolve-casting';
import { resolveFiring, resolveTakedown } from '@/rule-sets/hung-spells/record/resolve-firing';
import { resolvePreparation, resolveRolled } from '@/rule-sets/hung-spells/record/resolve-hanging';
import { resolveEdit, resolveRenewal } from '@/rule-sets/hung-spells/record/resolve-keeping';
import { resolveStudy } from '@/rule-sets/hung-spells/record/resolve-probing';
import { WARD } from '../hung-spell';
import { atTable } from '../table';

let { s, hall, yard, ann, bo, hang, spell } = atTable();
beforeEach(() => void ({ s, hall, yard, ann, bo, hang, spell } = atTable()));

const design = (more = {}) => ({ ...WARD, anchor: 'Door', caster: ann, ...more });
const prepare = (manner = {}, more = {}, overrides = {}) =>
  s.recordEntry(prepareSpell, resolvePreparation({ design: design(more), ...manner }, overrides, s.state).data);
const edit = (id, changes) => s.recordEntry(editSpell, resolveEdit({ spell: spell(id), changes }, {}, s.state).data);
const casting = (id, more = {}) => resolveCasting({ spell: spell(id), roll: { successes: 2 }, ...more }, {}, s.state);
const pools = (who) => [willpowerPool, quintessencePool, paradoxPool].map((pool) => leftIn(s.state, who, pool));
const line = () => entryInWords(s.journal, s.journal.entries.at(-1));
const due = () => agendaOf(s.state, [hungSpells]).due;

describe('a preparation', () => {
  test('is paid for as it starts, and brings its Paradox with the roll', () => {
    const id = prepare({ willpower: true, extraQuintessence: 2 });
    expect(pools(ann)).toEqual([3, 3, 0]);
    expect(line()).toBe('Ann began to prepare No. 1 Fire ward: 30 minutes. Ann −2 Willpower, −3 Quintessence');
    s.recordEntry(skip, { scene: hall, seconds: 30 * MINUTE });
    s.recordEntry(castSpell, casting(id, { roll: { dice: [4, 2, 3] } }).data);
    expect(spell(id)).toMatchObject({ state: 'armed', successes: 2, paradox: 4 });
    expect(pools(ann)).toEqual([3, 3, 4]);
  });

  test('in a group uses the highest Arete, and counts the caster once', () => {
    expect(spell(prepare({}, { helpers: [bo, ann, bo] }))).toMatchObject({
      arete: 5,
      helpers: [bo],
      preparation: { dice: 5 },
    });
  });

  test('that is cut short is warned of, and may fail with its Paradox', () => {
    const id = prepare();
    expect(casting(id).warnings).toEqual([expect.stringContaining('cut short')]);
    s.recordEntry(castSpell, casting(id, { failsAsRushed: true }).data);
    expect([spell(id).state, pools(ann)[2]]).toEqual(['failed', 4]);
  });

  test('is not rushed once the ST gives it the full time', () => {
    const rushed = (overrides) =>
      resolvePreparation({ design: design(), preparation: 'one turn' }, overrides, s.state).rushed;
    expect([rushed({}), rushed({ seconds: HOUR })]).toEqual([true, false]);
  });

  test('has time enough between nights, whenever it began', () => {
    const begun = prepare();
    s.recordEntry(endNight, {});
    const id = prepare({}, { anchor: 'Window' });
    expect(due()).toMatchObject([{ about: { spell: id }, on: { id: ann } }]);
    for (const each of [begun, id]) expect(casting(each)).toMatchObject({ wait: 0, warnings: [] });
  });

  test('follows an edit of Arete, Spheres and helpers, and keeps what was overridden or eased', () => {
    s.recordEntry(setRuling, { ruling: 'hang-cost', value: 'highest' });
    const id = prepare({ extraQuintessence: 1 }, {}, { dice: 4 });
    edit(id, { arete: 4, spheres: { forces: 5 } });
    expect(spell(id)).toMatchObject({ baseDifficulty: 8, difficulty: 7, upkeep: 5, preparation: { dice: 5 } });
    expect(pools(ann)[1]).toBe(0);
    edit(id, { helpers: [bo], anchor: undefined });
    expect(spell(id)).toMatchObject({ arete: 5, difficulty: 8, preparation: { dice: 6 } });
  });

  test('is on the ST sheet in full once its roll is due', () => {
    prepare({}, { carrier: bo, planted: true });
    s.recordEntry(skip, { scene: hall, seconds: HOUR });
    expect(spellParticulars(s.state, due()[0].id)).toMatch(
      /Door.*carrier does not know.*3 dice at difficulty 6.*Paradox 4, or 8[^]*Trigger if: the door/,
    );
  });
});

test('an armed spell keeps its figures through an edit, and an edit of nothing is no entry', () => {
  const id = hang({ name: 'מגן אש', triggers: [{ words: 'הדלת נפתחת', needs: { life: 1, mind: 2 } }] });
  const same = { name: 'מגן אש', triggers: [{ join: 'or', words: 'הדלת נפתחת', needs: { mind: 2, life: 1 } }] };
  expect(resolveEdit({ spell: spell(id), changes: same }, {}, s.state).data).toBeUndefined();
  edit(id, { spheres: { forces: 5 }, helpers: [bo] });
  expect(spell(id)).toMatchObject({ arete: 3, difficulty: 6 });
});

test.each([
  [{ successes: 2 }, undefined, 'armed', 4, 'hung No. 1 Fire ward, with 2 successes'],
  [{ successes: 0 }, undefined, 'failed', 4, 'failed to hang No. 1 Fire ward, with 0 successes'],
  [{ botch: true }, undefined, 'failed', 8, 'failed to hang No. 1 Fire ward, with a botch'],
  [{}, [1, 2, 3], 'failed', 8, 'with a botch (1 2 3)'],
])('a spell rolled at the table with %o or %o is %s', (called, faces, state, paradox, words) => {
  const id = s.recordEntry(enterSpell, resolveRolled({ design: design(), faces }, called, s.state).data);
  expect(spell(id)).toMatchObject({ state, paradox });
  expect(pools(ann)).toEqual([4, 5, paradox]);
  expect(line()).toContain(words);
});

test('Paradox that is kept out of the pool is still on the card', () => {
  const id = s.recordEntry(
    enterSpell,
    resolveRolled({ design: design(), pooled: false }, { successes: 1 }, s.state).data,
  );
  expect([spell(id).paradox, pools(ann)[2]]).toEqual([4, 0]);
});

test('a fired spell wounds whoever is ticked, by what anti-magic leaves, until it is undone', () => {
  const inputs = { spell: spell(hang()), victims: [bo], opposed: true, raisedTo: 8, reroll: { dice: [3, 7, 9] } };
  s.recordEntry(fireSpell, resolveFiring(inputs, {}, s.state).data);
  expect([ann, bo].map((who) => healthOf(s.state, who).wounds)).toEqual([{}, { lethal: 2 }]);
  s.tryAction(undo);
  expect(healthOf(s.state, bo).wounds).toEqual({});
});

test('damage that is dealt after the firing names its spell, and is dealt once', () => {
  const id = hang();
  const deal = actionOf(dealDamage, { spell: id, consequences: harms([bo], 4) });
  expect(s.tryAction(deal)).toMatchObject({ problem: { message: 'That spell has not fired.' } });
  s.recordEntry(fireSpell, resolveFiring({ spell: spell(id) }, {}, s.state).data);
  s.tryAction(deal);
  expect(line()).toMatch(/No\. 1 .* dealt its damage\. .?Bo.? 4 lethal/);
  expect(s.tryAction(deal)).toMatchObject({ problem: { message: 'Its damage has been dealt.' } });
  expect(healthOf(s.state, bo).wounds).toEqual({ lethal: 4 });
  s.tryAction(undo);
  expect([healthOf(s.state, bo).wounds, spell(id).fired.harmed]).toEqual([{}, false]);
});

test('its room is its carrier’s, or the one that its Place names, or where it was hung', () => {
  s.recordEntry(movePeople, { people: [bo], scene: yard });
  const near = (where) => peopleNear(s.state, spell(hang(where))).map(({ name }) => name);
  expect([{ place: 'yard' }, { place: 'Cellar' }, { carrier: bo, place: 'Hall' }].map(near)).toEqual([
    ['Bo'],
    ['Ann'],
    ['Bo'],
  ]);
});

test('in a takedown each mage pays their own Willpower and takes their own Paradox', () => {
  const tries = [
    { mage: ann, willpower: true, dice: [2, 2, 2] },
    { mage: bo, dice: [1, 2] },
  ];
  s.recordEntry(takeDown, resolveTakedown({ spell: spell(hang()), tries, victims: [ann] }, {}, s.state).data);
  expect([ann, bo].map(pools)).toEqual([
    [4, 6, 0],
    [5, 6, 3],
  ]);
  expect(healthOf(s.state, ann).wounds).toEqual({ lethal: 6 });
});

test('a renewal is paid by whoever is named', () => {
  s.recordEntry(
    renewSpell,
    resolveRenewal({ spell: spell(hang({ upkeep: 2 })), payer: bo, scene: hall }, {}, s.state).data,
  );
  expect([ann, bo].map((who) => pools(who)[1])).toEqual([6, 4]);
});

test('study counts a trigger’s Spheres', () => {
  const id = hang({ triggers: [{ words: 'a thief comes', needs: { mind: 2 } }] });
  const study = (known) =>
    resolveStudy({ spell: spell(id), known: { prime: 1, forces: 3, ...known }, roll: { successes: 2 } }, s.state)
      .readOut;
  expect(study({})).toEqual([]);
  expect(study({ mind: 1 })).toEqual([{ finding: 'spheres', words: 'Forces and Mind' }]);
  expect(study({ mind: 2 }).map(({ finding }) => finding)).toEqual(['effect', 'strength']);
});

import { expect, test } from 'vitest';
import { readField } from '@/basics/fields';
import { must } from '@/basics/problem';
import { lasting } from '@/basics/rulings';
import { entryInWords } from '@/chronicle/log/wording';
import { addPeople } from '@/chronicle/people/entries';
import { ELSEWHERE } from '@/chronicle/state';
import { earlierSpells } from '@/rule-sets/sorcery/record/earlier';
import { castSorcery } from '@/rule-sets/sorcery/record/entries';
import { castInputs, resolveCast } from '@/rule-sets/sorcery/record/resolve-cast';
import { newScript } from '../../../support/random-play';

const hand = (text: string) => must(readField(castInputs.cards, text, 3));
const FOUR_NINES = hand('9s 9h 9d 9c 2s 4d');
const STRAIGHT = hand('5s 6h 7d 8c 9s kd');

function table() {
  const script = newScript();
  const people = ['Ann', 'Bo'].map((name) => ({ name, traits: { kind: 'sorcerer' } }));
  script.recordEntry(addPeople, { scene: ELSEWHERE, people });
  const [ann, bo] = [script.person('Ann'), script.person('Bo')];
  const plan = { spell: 'Armour', spellRank: 'novice', known: true, cost: 2, lasts: lasting('1 hour', {}) } as const;
  const resolve = (inputs, overrides = {}) =>
    resolveCast({ ...plan, sorcerer: ann, rank: 'novice', extraPower: 0, ...inputs }, overrides, script.state);
  const logged = (inputs) => {
    script.recordEntry(castSorcery, resolve(inputs).data!);
    return entryInWords(script.journal, script.journal.entries.at(-1)!);
  };
  return { script, ann, bo, plan, resolve, logged };
}

test('a bonus for a target counts only if it names someone more', () => {
  const { ann, bo, logged } = table();
  const cast = { cards: FOUR_NINES, bonuses: ['target', 'target'] };
  expect(logged({ ...cast, added: [] })).not.toContain('target');
  expect(logged({ ...cast, added: [ann] })).not.toContain('target');
  expect(logged({ ...cast, added: [bo, bo] })).toContain('1 more target (');
  expect(logged({ ...cast, target: bo, added: [ann] })).toContain('1 more target (');
});

test('a spell on several people is the sorcerer’s on each', () => {
  const { script, ann, bo, logged } = table();
  logged({ cards: FOUR_NINES, bonuses: ['target'], added: [bo] });
  expect(Object.values(script.state.effects)).toMatchObject([
    { bearer: { id: ann }, by: ann, known: true },
    { bearer: { id: bo }, by: ann, known: false },
  ]);
});

test('there is nothing to record until the backlash is rolled or named, and a blank one goes by the dice', () => {
  const { resolve } = table();
  expect(resolve({ cards: STRAIGHT })).toMatchObject({ data: undefined, awaitsDice: true });
  expect(resolve({ cards: STRAIGHT }, { backlash: 'dazed' }).data).toMatchObject({ backlash: 'dazed' });
  const { data, receipt } = resolve({ cards: STRAIGHT, dice: [2, 2] }, { backlash: undefined });
  expect(data).toMatchObject({ backlash: 'wound', spent: 2, unspent: 4 });
  expect(receipt.overrides ?? []).toEqual([]);
});

test.each([
  [{ unspent: 0 }, { spent: 6, backlash: 'none', dice: undefined }],
  [{ pays: 'short' }, { outcome: 'short', spent: 0, unspent: 6, backlash: 'minor temporary', shape: 'horns' }],
  [{ hand: 'full house' }, { outcome: 'automatic', unspent: 0, bonuses: ['duration'], duration: { words: '2 hours' } }],
  [{ bonuses: 2 }, { bonuses: ['duration', 'raise'], backlash: 'wound', shape: undefined }],
])('what follows from the override %j is worked out again', (overrides, expected) => {
  const inputs = { cards: STRAIGHT, dice: [2, 2], bonuses: ['duration', 'raise'], shape: 'horns' };
  const { data } = table().resolve(inputs, overrides);
  expect(data).toMatchObject(expected);
  expect(data!.receipt.overrides).toHaveLength(1);
});

test('a failed roll spends the points, and uses no bonus', () => {
  const { bo, resolve } = table();
  const inputs = { cards: hand('5s 6s 7s 8s 9s 2d'), maxCost: 10, roll: 'failure', bonuses: ['target'], added: [bo] };
  expect(resolve(inputs).data).toMatchObject({ outcome: 'failure', spent: 10, bonuses: [], targets: [] });
});

test.each(['1,5 hours', '1000 turns', '1h 30m', '５ minutes', '1.5 days'])('a bonus doubles %s', (words) => {
  const lasts = lasting(words, {});
  const { data } = table().resolve({ cards: FOUR_NINES, lasts, bonuses: ['duration'] });
  expect(data!.duration.ends).toBe(2 * Number(lasts.ends));
});

test('cards and dice may be typed in full-width letters and digits', () => {
  expect(hand('１０ｈ，ＡＳ　ｊｏｋｅｒ')).toEqual(['Th', 'As', 'X1']);
  expect(must(readField(castInputs.dice, '３，４', 3))).toEqual([3, 4]);
});

test('an earlier spell is offered as it was planned, to its own sorcerer, even from an entry with no plan', () => {
  const { script, ann, bo, plan, resolve } = table();
  const data = resolve({ cards: FOUR_NINES, bonuses: ['duration'], maxCost: 4, known: false }).data!;
  script.recordEntry(castSorcery, { ...data, spell: 'Flight', plan: undefined });
  script.recordEntry(castSorcery, data);
  expect([...earlierSpells(script.journal, ann)]).toEqual([
    { name: 'Armour', plan: { ...plan, maxCost: 4, known: false } },
    { name: 'Flight', plan: { spell: 'Flight', cost: 2, lasts: plan.lasts } },
  ]);
  script.recordEntry(castSorcery, { ...data, target: bo });
  expect([...earlierSpells(script.journal, ann)][0].plan.target).toBe(bo);
  expect([...earlierSpells(script.journal, bo)]).toEqual([]);
});

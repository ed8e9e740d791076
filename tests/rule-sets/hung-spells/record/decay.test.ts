import { expect, test } from 'vitest';
import { DAY, HOUR } from '@/basics/duration';
import { lasting } from '@/basics/rulings';
import { movePeople, removePeople } from '@/chronicle/people/entries';
import { endScene } from '@/chronicle/time/scene-entries';
import { endNight, skip, startNight } from '@/chronicle/time/time-entries';
import { cardOf } from '@/rule-sets/hung-spells/record/card';
import { moveSpell } from '@/rule-sets/hung-spells/record/keeping-entries';
import { stateOf } from '@/rule-sets/hung-spells/record/spell';
import { atTable } from '../table';

/** A ward of ten minutes in the Hall, which the Yard has since left an hour behind. */
function leftBehind() {
  const table = atTable();
  const { s, ann, yard, hang, spell } = table;
  const id = hang({ caster: ann, life: lasting('10 minutes', {}) });
  const card = () => cardOf(s.state, spell(id)!);
  const printed = card();
  s.recordEntry(skip, { scene: yard, seconds: HOUR });
  return { ...table, id, card, printed, fate: () => stateOf(s.state, spell(id)!) };
}

test('a ward decays when its own room reaches the time on its card', () => {
  const { s, hall, fate, card, printed } = leftBehind();
  s.recordEntry(skip, { scene: hall, seconds: 599 });
  expect(fate()).toBe('armed');
  s.recordEntry(skip, { scene: hall, seconds: 1 });
  expect(fate()).toBe('decayed');
  s.recordEntry(endScene, { scene: hall, over: [] });
  expect([fate(), card()]).toEqual(['decayed', printed]);
});

test('once its scene ends it goes by Elsewhere’s clock, and one that is kept has its time left', () => {
  const fates = [false, true].map((isKept) => {
    const { s, id, hall, fate } = leftBehind();
    s.recordEntry(endNight, {});
    s.recordEntry(startNight, { passed: DAY, end: [hall], keep: isKept ? [id] : [] });
    return [599, 1].map((seconds) => (s.recordEntry(skip, { scene: 'elsewhere', seconds }), fate()));
  });
  expect(fates).toEqual([
    ['decayed', 'decayed'],
    ['armed', 'decayed'],
  ]);
});

test('a carried one goes by its carrier’s clock, and keeps its time left from hand to hand and room to room', () => {
  const { s, id, bo, yard, fate, card, printed } = leftBehind();
  s.recordEntry(moveSpell, { spell: id, carrier: bo, openSpace: false, planted: false });
  s.recordEntry(movePeople, { people: [bo], scene: yard });
  s.recordEntry(skip, { scene: yard, seconds: 300 });
  s.recordEntry(removePeople, { people: [bo] });
  s.recordEntry(skip, { scene: yard, seconds: 299 });
  expect([fate(), card().expiry]).toEqual(['armed', printed.expiry]);
  s.recordEntry(skip, { scene: yard, seconds: 1 });
  expect(fate()).toBe('decayed');
});

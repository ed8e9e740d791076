import fc from 'fast-check';
import { freeze } from 'immer';
import { expect, test } from 'vitest';
import { copy, rejoined } from '@/chronicle/plain';

test('a changed copy shares what is still equal with its original, and is frozen', () => {
  const original = freeze({ same: { list: [{ a: 1 }] }, other: [{ a: 1 }, { a: 2 }] }, true);
  const changed = copy(original) as typeof original;
  changed.other[1]!.a = 3;
  const result = rejoined(changed, original);
  expect(result.same).toBe(original.same);
  expect(result.other[0]).toBe(original.other[0]);
  expect([result.other[1], Object.isFrozen(result.other[1])]).toEqual([{ a: 3 }, true]);
});

test('rejoining changes nothing that can be read, not even the order of keys', () => {
  const { data } = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, null),
      fc.array(tie('data'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('a', 'b', '0'), tie('data'), { noNullPrototype: true }),
    ),
  }));
  const reads = fc.property(data, data, (changed, original) => {
    const text = JSON.stringify(changed);
    expect(JSON.stringify(rejoined(changed, freeze(original, true)))).toBe(text);
  });
  fc.assert(reads, { seed: 1, numRuns: 3000 });
  expect(Object.keys(rejoined({ b: 1, a: 1 }, freeze({ a: 1, b: 1 })))).toEqual(['b', 'a']);
});

import { expect, test } from 'vitest';
import { mayHaveArete } from '@/rule-sets/ascension/record/traits';

test.each([
  [{}, true],
  [{ arete: 2, gnosis: 3 }, true],
  [{ gnosis: 3 }, false],
  [{ path: 'moros' }, false],
  [{ wisdom: 7 }, false],
  [{ kind: 'sorcerer' }, false],
])('a sheet of %o is offered as a caster: %s', (traits, offered) =>
  expect(mayHaveArete({ id: 'a', name: 'Ann', scene: 'hall', offset: 0, traits })).toBe(offered),
);

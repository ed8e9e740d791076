import * as v from 'valibot';
import { whole } from '@/basics/fields';
import { joinReceipts, type Receipt } from '@/basics/receipt';
import { lastWord, type Overrides, type Resolution } from '@/basics/resolution';
import { modifierInWords, modifiersOn } from '@/chronicle/effects/effects';
import { traitOf } from '@/chronicle/people/traits';
import type { Chronicle } from '@/chronicle/state';
import { cardTest } from '@/rule-sets/awakening/rules/card-test';
import { appliesTo, type TestKind } from '@/rule-sets/awakening/rules/test-kinds';
import { cabal as cabalTrait, resolveAndComposure } from './traits';

export const cardTestResults = { successes: whole('Successes', 0, 99) };

/** A test as an entry keeps it. */
export const testSchema = v.object({ successes: v.number(), cards: v.optional(v.array(v.number())) });

/** A test that has been taken, as the other resolves take it. */
export interface TakenTest extends v.InferOutput<typeof testSchema> {
  receipt?: Receipt;
}

export const kept = ({ successes, cards }: TakenTest) => ({ successes, cards });

export interface Tester {
  /** The id of the person who tests, whose penalties are then offered. */
  person?: string;
  pool?: number;
  /** The penalties that apply to this kind of test count. */
  kind?: TestKind;
}

interface CardTestInputs extends Tester {
  cards?: number[];
  cabal?: boolean;
  /** The ST's own word on whether a modifier counts, by its `id`. */
  ticks?: Record<string, boolean>;
}

/** Someone who tests Resolve + Composure, against a spell or a Bedlam. */
export const resisting = (state: Chronicle, person: string | undefined): Tester => ({
  person,
  pool: resolveAndComposure(state.people[person ?? '']),
  kind: 'Resolve + Composure',
});

/** Every modifier on the tester and on their scene, and whether it counts. */
export const offeredModifiers = (state: Chronicle, { person, kind, ticks = {} }: CardTestInputs) =>
  (person === undefined ? [] : modifiersOn(state, person))
    .map((modifier) => ({ ...modifier, words: `${modifierInWords(modifier)} · ${modifier.from}` }))
    .map((modifier, index, all) => {
      const twins = all.slice(0, index).filter(({ words }) => words === modifier.words).length;
      // The ST's tick holds for this person and kind of test alone.
      const id = [person, kind, modifier.words, twins].join();
      return { ...modifier, id, on: ticks[id] ?? appliesTo(modifier.to, kind) };
    });

interface ResolvedTest extends Resolution<TakenTest, typeof cardTestResults> {
  offered: ReturnType<typeof offeredModifiers>;
  /** The cabal's bonus is open to anyone unnamed, and to those whose sheet names a cabal. */
  cabal: { name?: string } | undefined;
}

/** The successes follow from the pool and cards, or are the ST's. */
export function resolveCardTest(
  inputs: CardTestInputs,
  overrides: Overrides<typeof cardTestResults>,
  state: Chronicle,
): ResolvedTest {
  const { person, pool, cards } = inputs;
  const name = traitOf(state.people[person ?? ''], cabalTrait);
  const hasCabal = person === undefined || name !== undefined;
  const cabal = hasCabal && inputs.cabal;
  const word = lastWord(cardTestResults, overrides);
  const offered = offeredModifiers(state, inputs);
  const modifiers = offered.filter(({ on }) => on).map(({ from, value }) => ({ label: from, value }));
  const drawn = pool !== undefined && cards ? cardTest({ pool, cards, cabal, modifiers }, state.rulings) : undefined;
  const successes = word.on('successes', drawn?.successes);
  const receipt = joinReceipts(drawn?.receipt ?? {}, { overrides: word.overridden() });
  return {
    data: successes === undefined ? undefined : { successes, cards, receipt: drawn && receipt },
    computed: word.computed,
    receipt,
    warnings: [],
    offered,
    cabal: hasCabal ? { name } : undefined,
  };
}

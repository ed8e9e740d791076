import * as v from 'valibot';
import { choice, flag, whole } from '@/basics/fields';
import { joinReceipts } from '@/basics/receipt';
import { personRef } from '@/chronicle/references';
import { effectsCastBy, secondsSinceCoincidence } from '@/rule-sets/ascension/record/casts';
import { arete } from '@/rule-sets/ascension/record/traits';
import type { Vulgarity } from '@/rule-sets/ascension/rules/paradox';
import { sphereLevels, type Spheres } from '@/rule-sets/ascension/rules/spheres';
import {
  countsSchema,
  outcomeField,
  paradoxField,
  throwsSchema,
  type Part,
  type Thrown,
} from '@/rule-sets/challenges/record/fields';
import { traitPools } from '@/rule-sets/challenges/record/pools';
import { DOMINO_SECONDS, runningHindrance, weigh } from '@/rule-sets/challenges/rules/influences';
import { botchParadox } from '@/rule-sets/challenges/rules/paradox';
import { CATEGORIES, challengeTest, standing } from '@/rule-sets/challenges/rules/test';
import { clearDrafts, useDraft } from '@/store/drafts';
import { useChronicle, useTicking } from '@/store/store';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';

const termFields = {
  resisted: flag('A player resists'),
  willpower: flag('Spends a Willpower'),
  bid: choice('Trait bid', CATEGORIES),
};
const peopleFields = {
  mage: v.optional(personRef('Mage')),
  arete: arete.schema,
  target: v.optional(personRef('Target')),
  traits: v.optional(whole('Traits', 0, 99)),
};
const retestSchema = throwsSchema.item.entries.retest;

interface Spell {
  spheres?: Spheres;
  vulgarity?: Vulgarity;
  /** In a concert: who tests, and the test before theirs, whose target is likely theirs too. */
  mage?: string;
  before?: Part['test'];
}

/** The influences that the ST has ticked, over those that Skein ticks for this mage. */
function useInfluences(key: string, mage: string | undefined, declared: Vulgarity) {
  const state = useChronicle();
  const [ticked, setTicked] = useDraft(key, countsSchema, {});
  const recent = useTicking((live) => mage !== undefined && secondsSinceCoincidence(live, mage) <= DOMINO_SECONDS);
  const running = mage === undefined ? [] : effectsCastBy(state, mage);
  const vulgarity = declared === 'coincidental' && weigh(ticked).makesVulgar ? 'vulgar' : declared;
  const domino = Number(recent && vulgarity === 'coincidental');
  const all = Object.entries({ running: runningHindrance(running.length), domino, ...ticked });
  const counts = Object.fromEntries(all.filter(([, count]) => count > 0));
  return {
    ...weigh(counts),
    counts,
    running,
    vulgarity,
    count: (id: string, count: number) => setTicked({ ...ticked, [id]: count }),
  };
}

/** One mage's test, from their Arete to its outcome and Paradox. */
export function useTest(key: string, { spheres, vulgarity: declared = 'coincidental', mage: given, before }: Spell) {
  const { rulings } = useChronicle();
  const terms = useForm(`${key}/terms`, termFields, {
    defaults: { bid: before?.bid ?? 'mental', resisted: before?.resisted !== undefined },
  });
  const { resisted = false, willpower = false, bid = 'mental' } = terms.values;
  const people = useForm(`${key}/people`, peopleFields, {
    defaults: { mage: given, ...before?.resisted },
    fills: { mage: { arete }, target: { traits: traitPools[bid].figure } },
  });
  const influences = useInfluences(`${key}/own/influences`, people.values.mage, declared);
  const [throws, setThrows] = useDraft(`${key}/own/throws`, throwsSchema, []);
  const [retest, setRetest] = useDraft(`${key}/own/retest`, retestSchema, undefined);

  const { helps, hindrances, vulgarity } = influences;
  const sphere = spheres && sphereLevels(spheres)[0]?.level;
  const [dots, traits] = [people.values.arete, resisted ? people.values.traits : undefined];
  const challenge =
    dots === undefined || sphere === undefined || (resisted && traits === undefined)
      ? undefined
      : { arete: dots, sphere, traits, willpower, helps, hindrances };
  const stands = challenge && standing(challenge);
  const last = throws.findLast((each) => each.retest === retest);
  const thrown = challenge && last && challengeTest({ ...challenge, throw: last.result, retest: retest !== undefined });

  const computed = thrown?.outcome === 'throw again' ? undefined : thrown?.outcome;
  const verdict = useResults(`${key}/own/outcome`, { outcome: outcomeField }, { outcome: computed });
  const outcome = computed && verdict.values.outcome;
  const botch = outcome === 'botch' && sphere !== undefined ? botchParadox(sphere, vulgarity, rulings) : undefined;
  const cost = useResults(`${key}/own/paradox`, { paradox: paradoxField }, { paradox: botch?.paradox ?? 0 });
  const receipt = joinReceipts(stands?.receipt ?? {}, botch?.receipt ?? {}, {
    notes: vulgarity === declared ? [] : ['Shared perceptions make it vulgar'],
    overrides: [...verdict.overrides, ...cost.overrides],
  });

  return {
    terms,
    people,
    verdict,
    cost,
    influences,
    resisted,
    bid,
    stands,
    retest,
    last,
    thrown,
    outcome,
    receipt,
    /** One mage's throws and ticks are not another's. */
    forget: () => clearDrafts(`${key}/own`),
    /** A new throw takes the place of the last, unless that one called for another. */
    enter(next: Omit<Thrown, 'retest'>): void {
      const kept = thrown?.outcome === 'throw again' ? throws : throws.filter((each) => each !== last);
      setThrows([...kept, { ...next, retest }]);
      verdict.reset();
    },
    beginRetest(kind: Thrown['retest']): void {
      setRetest(kind);
      verdict.reset();
    },
    dropRetest(): void {
      setThrows(throws.filter((each) => !each.retest));
      setRetest(undefined);
      verdict.reset();
    },
    /** The finished test. `target` comes from the submitted form, which puts a new name on the roster. */
    finish(target: string | undefined): Part | undefined {
      const paid = cost.insist();
      if (!challenge || !stands || !outcome || !paid) return undefined;
      const against = traits === undefined ? undefined : { target, traits };
      return {
        test: { arete: challenge.arete, willpower, bid, resisted: against, influences: influences.counts, throws },
        vulgarity,
        outcome,
        rating: outcome === 'cast' ? stands.rating : 0,
        paradox: paid.paradox,
        receipt,
      };
    },
  };
}

export type Test = ReturnType<typeof useTest>;

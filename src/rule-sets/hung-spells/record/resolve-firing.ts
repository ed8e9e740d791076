// The two ways in which a spell is spent: it fires, or somebody takes it down.
import { flag } from '@/basics/fields';
import { joinReceipts } from '@/basics/receipt';
import { lastWord, type Overrides } from '@/basics/resolution';
import { isHouseRuled, ruled } from '@/basics/rulings';
import type { Chronicle } from '@/chronicle/state';
import { spheresOf } from '@/rule-sets/ascension/record/traits';
import { difficultyField } from '@/rule-sets/ascension/rules/d10';
import { readRoll, type GivenRoll } from '@/rule-sets/ascension/rules/roll';
import { lackOfSpheres } from '@/rule-sets/ascension/rules/spheres';
import { DAMAGE_PER_SUCCESS, damageOf, lessAntiMagic, rerollTerms } from '@/rule-sets/hung-spells/rules/firing';
import { HANGING_PRIME, takedownDifficulty } from '@/rule-sets/hung-spells/rules/plan';
import { antiMagicRule } from '@/rule-sets/hung-spells/rules/rulings';
import { takedown, TAKEDOWN_BOTCH_PARADOX } from '@/rule-sets/hung-spells/rules/takedown';
import { harms, pays, takesParadox } from './costs';
import { firingFields, takedownFields, type fireSpell, type takeDown } from './meeting-entries';
import type { Resolved } from './resolved';
import type { HungSpell } from './spell';

interface Firing {
  spell: HungSpell;
  /** Anti-magic opposes it. The house rule says which of the rest count. */
  opposed?: boolean;
  against?: number;
  raisedTo?: number;
  reroll?: GivenRoll;
  victims?: readonly string[];
}

/** Each victim takes the whole `damage`. Firing costs nothing, and brings no Paradox. */
export function resolveFiring(inputs: Firing, overrides: Overrides<typeof firingFields>, { rulings }: Chronicle) {
  const { spell, opposed, against, raisedTo } = inputs;
  const word = lastWord(firingFields, overrides);
  const method = opposed ? ruled(rulings, antiMagicRule) : undefined;
  const terms =
    method === 'reroll' && raisedTo !== undefined ? rerollTerms({ castAt: spell.difficulty, raisedTo }) : undefined;
  const reroll = terms && readRoll(inputs.reroll, terms, rulings);
  const subtracted =
    method === 'subtract' && against !== undefined ? lessAntiMagic(spell.successes, against) : undefined;
  const antiMagic = subtracted ? { successes: against ?? 0, botch: false } : reroll?.rolled;

  const left = method ? (subtracted?.result.value ?? reroll?.rolled?.successes) : spell.successes;
  const successes = left === undefined ? undefined : word.on('successes', left);
  const damage = successes === undefined ? undefined : word.on('damage', damageOf(successes));
  const receipt = joinReceipts(reroll?.receipt ?? {}, {
    sums: subtracted ? [subtracted] : [],
    notes: [`${DAMAGE_PER_SUCCESS} levels of damage for each success.`],
    rulings: opposed && isHouseRuled(rulings, antiMagicRule) ? [antiMagicRule.id] : [],
    overrides: word.overridden(),
  });
  const consequences = harms(inputs.victims, damage);
  const resolved: Resolved<typeof fireSpell, typeof firingFields> = {
    data:
      successes === undefined || damage === undefined
        ? undefined
        : { spell: spell.id, successes, damage, antiMagic, receipt, consequences },
    computed: word.computed,
    receipt,
    warnings: [],
    consequences,
  };
  return { ...resolved, method, rerollTerms: { ...terms, plain: true, pool: spell.successes }, successes, damage };
}

export const takedownResults = { difficulty: difficultyField, own: flag('Its own caster'), ...takedownFields };

/** One mage's part in a takedown. Until they have rolled, it holds no dice and no count. */
export interface Try extends GivenRoll {
  mage?: string;
  willpower?: boolean;
}

interface Takedown {
  spell: HungSpell;
  tries: readonly Try[];
  /** Whom it harms if it goes off. */
  victims?: readonly string[];
}

/** The rolls count together. The ST may also give an outcome with no roll at all. */
export function resolveTakedown(
  { spell, tries, victims }: Takedown,
  overrides: Overrides<typeof takedownResults>,
  { people, rulings }: Chronicle,
) {
  const word = lastWord(takedownResults, overrides);
  const mages = tries.flatMap(({ mage = '' }) => people[mage] ?? []);
  const difficulty = word.on('difficulty', takedownDifficulty(spell.baseDifficulty));
  const own = word.on(
    'own',
    mages.some(({ id }) => id === spell.caster),
  );
  const read = tries.map(({ mage, willpower, ...roll }) => ({
    mage,
    ...readRoll(roll, { difficulty, willpower }, rulings),
  }));
  const rolls = read.flatMap(({ mage, rolled }) => (rolled ? { mage, ...rolled } : []));
  const verdict =
    rolls.length > 0 ? takedown({ rolls, own, casterArete: spell.arete, tamperSwitch: spell.tamperSwitch }) : undefined;

  const outcome = word.on('outcome', verdict?.outcome);
  const damage = outcome === 'triggered' ? word.on('damage', damageOf(spell.successes)) : damageOf(spell.successes);
  const consequences = [
    ...tries.flatMap(({ mage, willpower }) => pays(mage, { willpower: willpower ? 1 : 0 })),
    ...rolls.flatMap(({ mage, botch }) => takesParadox(mage, botch ? TAKEDOWN_BOTCH_PARADOX : 0)),
    ...(outcome === 'triggered' ? harms(victims, damage) : []),
  ];
  const receipt = joinReceipts(...read.map(({ receipt: { rulings: changed } }) => ({ rulings: changed })), {
    notes: verdict && [verdict.reason],
    overrides: word.overridden(),
  });
  const resolved: Resolved<typeof takeDown, typeof takedownResults> = {
    data: outcome && { spell: spell.id, rolls, outcome, damage, receipt, consequences },
    computed: word.computed,
    receipt,
    warnings: mages.flatMap((person, index) =>
      mages.indexOf(person) < index
        ? `${person.name} has rolled already, and tries do not add up.`
        : lackOfSpheres(person.name, HANGING_PRIME, spheresOf(person)),
    ),
    consequences,
  };
  return { ...resolved, difficulty, outcome, rolled: read.map(({ rolled }) => rolled) };
}

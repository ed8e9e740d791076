import * as v from 'valibot';
import { choice, duration, text } from '@/basics/fields';
import { receiptSchema } from '@/basics/receipt';
import { counted } from '@/basics/words';
import { startEffect } from '@/chronicle/effects/effects';
import { defineEntry } from '@/chronicle/log/entry';
import { NO_PERSON, personRef } from '@/chronicle/references';
import { onPerson, type Effect } from '@/chronicle/state';
import { BACKLASHES, diceSchema, HARMS, type Backlash } from '@/rule-sets/sorcery/rules/backlash';
import { BONUSES, countOf } from '@/rule-sets/sorcery/rules/cast';
import { HANDS } from '@/rule-sets/sorcery/rules/hands';
import { cardsInBrief, cardsSchema } from '@/rule-sets/sorcery/rules/typed-cards';

const OUTCOMES = ['short', 'failure', 'success', 'raise', 'automatic'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const OUTCOME_WORDS: Record<Outcome, string> = {
  short: 'too few points',
  failure: 'Spellcasting failed',
  success: 'cast',
  raise: 'cast',
  automatic: 'cast automatically',
};

export const takesEffect = (outcome: Outcome): boolean => outcome !== 'short' && outcome !== 'failure';

export const castFields = {
  sorcerer: personRef('Sorcerer'),
  spell: text('Spell'),
  outcome: choice('Outcome', OUTCOMES, { short: 'Too few points' }),
  duration: duration('Lasts'),
  backlash: choice('Backlash', ['none', ...BACKLASHES]),
  shape: v.optional(text('Transformation')),
};

const castSchema = v.object({
  ...castFields,
  target: v.optional(personRef('Target')),
  /** Added by bonuses, to share the first target's timer. With no target at all, the sorcerer bears it. */
  targets: v.array(personRef('Added target')),
  cards: cardsSchema,
  hand: v.picklist(HANDS),
  cost: v.number(),
  spent: v.number(),
  unspent: v.number(),
  /** What each bonus went on. `duration` has their doublings in it already. */
  bonuses: v.array(v.picklist(BONUSES)),
  dice: v.optional(diceSchema),
  receipt: receiptSchema,
});
export type Cast = v.InferOutput<typeof castSchema>;

/** What a cast left running, for the panel to find. */
export const sorceryIn = ({ facts }: Effect) => facts?.sorcery;

declare module '@/chronicle/state' {
  interface EffectFacts {
    sorcery?: 'spell' | 'mark';
  }
}

function strengthInWords({ outcome, bonuses, cost, spent }: Cast): string[] {
  const raises = countOf(bonuses, 'raise') + Number(outcome === 'raise');
  const targets = countOf(bonuses, 'target');
  const doublings = countOf(bonuses, 'duration');
  return [
    ...(spent > cost ? [`${spent} power points`] : []),
    ...(raises > 0 ? [counted(raises, 'raise')] : []),
    ...(targets > 0 ? [counted(targets, 'more target')] : []),
    ...(doublings > 0 ? [`duration ×${2 ** doublings}`] : []),
  ];
}

function markOf({ backlash, shape, spell }: Cast) {
  const harm = backlash === 'none' ? undefined : HARMS[backlash];
  if (!harm?.mark) return undefined;
  return harm.transforms
    ? { label: shape ? `${harm.mark}: ${shape}` : harm.mark, note: harm.effect }
    : { label: harm.mark, note: `Backlash from ${spell}` };
}

function backlashInWords(backlash: Backlash): string {
  const { shaken, transforms } = HARMS[backlash];
  // "minor temporary" is the chart's name for what the Board calls a minor transformation.
  return transforms ? backlash.replace(' ', ' transformation, ') : `${backlash}${shaken ? ', Shaken' : ''}`;
}

export const castSorcery = defineEntry({
  type: 'sorcery.cast',
  schema: castSchema,
  apply(state, cast, { id }) {
    const sorcerer = state.people[cast.sorcerer];
    if (!sorcerer) return NO_PERSON;
    if (takesEffect(cast.outcome)) {
      const targets = [...new Set([cast.target ?? '', ...cast.targets])].filter((target) => state.people[target]);
      for (const [index, target] of (targets.length > 0 ? targets : [sorcerer.id]).entries()) {
        startEffect(state, {
          ...(index === 0 ? { id } : { id: `${id}.${index}`, original: id }),
          label: cast.spell,
          note:
            [...(target === sorcerer.id ? [] : [`${sorcerer.name}’s sorcery`]), ...strengthInWords(cast)].join(', ') ||
            undefined,
          bearer: onPerson(target),
          duration: cast.duration,
          known: target === sorcerer.id,
          facts: { sorcery: 'spell' },
        });
      }
    }
    const mark = markOf(cast);
    if (!mark) return undefined;
    return startEffect(state, {
      ...mark,
      id: `${id}.backlash`,
      bearer: onPerson(sorcerer.id),
      duration: { words: 'until cleared', ends: 'never' },
      known: true,
      facts: { sorcery: 'mark' },
    });
  },
  names: (cast, id) => [
    [id, cast.spell],
    ...cast.targets.map((_, index): [string, string] => [`${id}.${index + 1}`, cast.spell]),
    [`${id}.backlash`, markOf(cast)?.label ?? 'backlash'],
  ],
  describe(cast, name) {
    const { sorcerer, spell, outcome, backlash, hand, cards } = cast;
    const made = takesEffect(outcome) ? [cast.duration.words, ...strengthInWords(cast)] : [];
    const suffered = backlash === 'none' ? '' : `; backlash: ${backlashInWords(backlash)}`;
    return `${name(sorcerer)}: ${[spell, OUTCOME_WORDS[outcome], ...made].join(', ')}${suffered} (${hand}, from ${cardsInBrief(cards)})`;
  },
});

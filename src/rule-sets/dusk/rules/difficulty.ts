import { choice } from '@/basics/fields';
import { heldTo, sumOf } from '@/basics/numbers';
import { sum, type Receipt, type Term } from '@/basics/receipt';
import { defineRuling, ruled, rulingsThatChanged, type Rulings } from '@/basics/rulings';
import type { Vulgarity } from '@/rule-sets/ascension/rules/paradox';

export const BASE_DIFFICULTY: Record<Vulgarity, number> = { coincidental: 3, vulgar: 4, witnessed: 5 };
const MODIFIER_CAP = 3;

export const excessModifiers = defineRuling({
  id: 'excess-modifiers',
  title: 'Modifiers past +3',
  reason: 'The source says that only three points of modifiers count, and also that the rest become threshold.',
  schema: choice('Each point past +3', ['ignored', 'threshold'], {
    ignored: 'Is ignored',
    threshold: 'Becomes threshold',
  }),
  standard: 'ignored',
});

/** `most` is the furthest that each can move the difficulty, and `fixed` ones always move it that far. */
export const MODIFIERS = {
  lore: { label: 'Lore researched', most: -3, fixed: false },
  sympatheticItem: { label: 'Sympathetic item', most: -3, fixed: false },
  node: { label: 'Near a Node', most: -3, fixed: false },
  specialtyFocus: { label: 'Specialty focus', most: -1, fixed: true },
  uniqueFocus: { label: 'Unique focus', most: -1, fixed: true },
  unneededFocus: { label: 'Unneeded focus', most: -1, fixed: true },
  extraTime: { label: 'Extra time', most: -1, fixed: true },
  fittingResonance: { label: 'Fitting Resonance', most: -1, fixed: true },
  opposedResonance: { label: 'Opposed Resonance', most: 1, fixed: true },
  distant: { label: 'Distant or hidden', most: 1, fixed: true },
  fastCasting: { label: 'Fast-cast, no rote', most: 1, fixed: true },
  distracted: { label: 'Distracted', most: 3, fixed: false },
  avatar: { label: 'Avatar at odds', most: 3, fixed: false },
  domino: { label: 'Domino effect', most: 3, fixed: false },
  greatFeat: { label: 'Outlandish feat', most: 3, fixed: false },
  missingFocus: { label: 'Lacks the focus', most: 3, fixed: true },
} as const;
export type ModifierId = keyof typeof MODIFIERS;
export const MODIFIER_IDS = Object.keys(MODIFIERS) as ModifierId[];

export interface Casting {
  /** The level of its highest Sphere. */
  sphere: number;
  sphereName?: string;
  vulgarity: Vulgarity;
  modifiers?: readonly Term[];
  /** The continuation penalty. */
  penalty?: number;
}

export function castDifficulty(
  { sphere, sphereName = 'Sphere', vulgarity, modifiers = [], penalty = 0 }: Casting,
  rulings: Rulings,
): { difficulty: number; threshold: number; receipt: Receipt } {
  const net = sumOf(modifiers.map(({ value }) => value));
  const counted = heldTo(net, -MODIFIER_CAP, MODIFIER_CAP);
  const total = sphere + BASE_DIFFICULTY[vulgarity] + counted + penalty;
  const difficulty = heldTo(total, 3, 10);
  const thresholdUnder = (these: Rulings) =>
    sum('threshold', [
      { label: 'Points past 10:', value: Math.max(0, total - 10) },
      {
        label: 'modifiers past +3:',
        value: ruled(these, excessModifiers) === 'ignored' ? 0 : Math.max(0, net - counted),
      },
    ]);
  const threshold = thresholdUnder(rulings);
  const terms = [
    { label: sphereName, value: sphere },
    { label: vulgarity, value: BASE_DIFFICULTY[vulgarity] },
    ...(net === counted ? modifiers : [{ label: 'modifiers', value: counted }]),
    { label: 'going on', value: penalty },
  ];
  return {
    difficulty,
    threshold: threshold.result.value,
    receipt: {
      sums: [
        ...(net === counted ? [] : [sum('modifiers', modifiers, () => counted)]),
        sum('difficulty', terms, () => difficulty),
        ...(threshold.result.value > 0 ? [threshold] : []),
      ],
      rulings: rulingsThatChanged(rulings, [excessModifiers], thresholdUnder),
    },
  };
}

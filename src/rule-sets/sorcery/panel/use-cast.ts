// What has been typed of a cast, and what `resolveCast` makes of it.
import * as v from 'valibot';
import type { Values } from '@/basics/fields';
import { lasting, ruled } from '@/basics/rulings';
import { actionOf } from '@/chronicle/log/write';
import { personRef } from '@/chronicle/references';
import type { Plan } from '@/rule-sets/sorcery/record/earlier';
import { castSorcery } from '@/rule-sets/sorcery/record/entries';
import { castInputs, castResults, resolveCast } from '@/rule-sets/sorcery/record/resolve-cast';
import { extraPower, rank } from '@/rule-sets/sorcery/record/traits';
import { rollBacklash } from '@/rule-sets/sorcery/rules/backlash';
import { aceIsFace, BONUSES, countOf, type Bonus } from '@/rule-sets/sorcery/rules/cast';
import { dice } from '@/store/dice';
import { clearDrafts, useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { listOf } from '@/ui/forms/lists';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';
import { useConsequences } from '@/ui/pools/use-consequences';

export const CAST_DRAFT = 'sorcery/cast';
/** What is kept under this was decided about one hand, and says nothing about the next. */
const HAND_DRAFTS = `${CAST_DRAFT}/hand`;
export const LOOK_UP_DRAFT = `${HAND_DRAFTS}/look-up`;
const RESULTS_DRAFT = `${CAST_DRAFT}/results`;

const fields = { ...castInputs, added: listOf({ person: personRef('Added target') }) };
const bonusesSchema = v.array(v.picklist(BONUSES));
const RESULTS_OF_THE_HAND = ['hand', 'pays', 'unspent', 'bonuses', 'duration', 'backlash'] as const;
const OF_THE_HAND = ['roll', 'dice', 'shape', 'added'] as const;
const OF_THE_CAST = ['cards', 'target', ...OF_THE_HAND] as const;

const blank = (names: readonly string[]) => Object.fromEntries(names.map((name) => [name, undefined]));

export function useCast() {
  const state = useChronicle();
  const form = useForm(CAST_DRAFT, fields, {
    // oxfmt-ignore
    defaults: { rank: 'novice', extraPower: 0, spellRank: 'novice', known: true, cost: 2, lasts: lasting('3 turns', state.rulings), roll: 'success' },
    fills: { sorcerer: { rank, extraPower } },
    personal: ['known', ...OF_THE_CAST],
    keep: ['sorcerer', 'rank', 'extraPower', 'spell', 'spellRank', 'known', 'cost', 'maxCost', 'lasts'],
    newKind: 'sorcerer',
  });
  const calls = useOverrides(RESULTS_DRAFT, castResults);
  const [chosen, setChosen] = useDraft(`${HAND_DRAFTS}/bonuses`, bonusesSchema, []);
  const consequences = useConsequences(`${CAST_DRAFT}/consequences`);

  const resolve = ({ added, ...values }: Partial<Values<typeof fields>>) =>
    resolveCast({ ...values, bonuses: chosen, added: added?.map(({ person }) => person) }, calls.typed, state);
  const resolved = resolve(form.values);
  const results = calls.over(resolved.computed);
  const targets = form.list('added');
  const { cost, maxCost } = form.values;

  return {
    ...resolved,
    form,
    results,
    consequences,
    price: cost === undefined ? undefined : { cost, maxCost },
    /** Something has been typed over a result of the hand, whether or not it can be read. */
    overriding: RESULTS_OF_THE_HAND.some(
      (name) => name in calls.typed || (resolved.computed[name] !== undefined && results.field(name).error),
    ),
    acesAreFaces: ruled(state.rulings, aceIsFace),
    added: targets.rows,
    spendBonuses: (on: Bonus[]) => {
      setChosen(on.length > 0 ? on : undefined);
      if (on.length === 0) form.set({ added: undefined });
      else if (countOf(on, 'target') > targets.rows.length) targets.add();
    },
    forgetHand: () => {
      clearDrafts(HAND_DRAFTS);
      results.set(blank(RESULTS_OF_THE_HAND));
      form.set(blank(OF_THE_HAND));
    },
    repeat: (plan: Plan) => {
      clearDrafts(CAST_DRAFT);
      form.set({ ...blank(OF_THE_CAST), ...plan });
    },
    action: (values: Values<typeof fields>) => {
      const settled = results.ready() && consequences.settle();
      if (!settled) return undefined;
      const { data } = resolve(resolved.awaitsDice ? { ...values, dice: rollBacklash(dice) } : values);
      return data && actionOf(castSorcery, { ...data, ...(settled.length > 0 && { consequences: settled }) });
    },
  };
}

export type CastState = ReturnType<typeof useCast>;

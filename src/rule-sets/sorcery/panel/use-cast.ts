// A cast in progress. Each small form holds results that the ST may overrule, and feeds those after it.
import * as v from 'valibot';
import { choice, flag, whole, type Values } from '@/basics/fields';
import { joinReceipts } from '@/basics/receipt';
import { lasting, ruled } from '@/basics/rulings';
import { counted } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { personRef } from '@/chronicle/references';
import { castFields, castSorcery, takesEffect, type Outcome } from '@/rule-sets/sorcery/record/entries';
import { extraPower, isSorcerer, rank } from '@/rule-sets/sorcery/record/traits';
import { backlashOf, diceField, rollBacklash } from '@/rule-sets/sorcery/rules/backlash';
import { MOST_CARDS } from '@/rule-sets/sorcery/rules/cards';
import {
  aceIsFace,
  backlashes,
  BONUSES,
  castSpell,
  countOf,
  PAYS,
  prolonged,
  type Bonus,
} from '@/rule-sets/sorcery/rules/cast';
import { drawSize, RANKS } from '@/rule-sets/sorcery/rules/draw';
import { HANDS, readHand } from '@/rule-sets/sorcery/rules/hands';
import { handField } from '@/rule-sets/sorcery/rules/typed-cards';
import { dice as random } from '@/store/dice';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';

export const CAST_DRAFT = 'sorcery/cast';
export const RESULT_DRAFTS = ['size', 'hand', 'pays', 'power', 'bonuses', 'end'] as const;
const TARGETS = ['target', 'target2', 'target3', 'target4', 'target5'] as const;

const target = v.optional(personRef('Target'));
const inputs = {
  sorcerer: castFields.sorcerer,
  rank: rank.schema,
  extraPower: extraPower.schema,
  spell: v.optional(castFields.spell),
  spellRank: choice('Spell’s Rank', RANKS),
  known: flag('Knows the spell'),
  cost: whole('Cost', 0, 99),
  maxCost: v.optional(whole('Max cost', 0, 99)),
  lasts: castFields.duration,
  cards: handField,
  roll: choice('Spellcasting', ['failure', 'success', 'raise']),
  dice: v.optional(diceField),
  shape: castFields.shape,
  target,
  target2: target,
  target3: target,
  target4: target,
  target5: target,
};
const sizeFields = { size: whole('Cards', 1, MOST_CARDS) };
const handFields = { hand: choice('Counts as', HANDS) };
const paysFields = { pays: choice('The spell is', PAYS, { roll: 'Paid for', short: 'Not cast' }) };
const powerFields = {
  unspent: whole('Unspent', 0, 99),
  bonuses: whole('Bonuses', 0, TARGETS.length - 1),
};
const endFields = { duration: castFields.duration, backlash: v.optional(castFields.backlash) };
const bonusesSchema = v.array(v.picklist(BONUSES));

const useCastResults = <F extends Record<string, v.GenericSchema>>(
  key: (typeof RESULT_DRAFTS)[number],
  fields: F,
  defaults: Partial<Values<F>>,
) => useResults(`${CAST_DRAFT}/${key}`, fields, defaults);

export function useCast() {
  const { people, rulings } = useChronicle();
  const form = useForm(CAST_DRAFT, inputs, {
    // oxfmt-ignore
    defaults: { rank: 'novice', extraPower: 0, spellRank: 'novice', known: true, cost: 2, lasts: lasting('3 turns', rulings), roll: 'success' },
    fills: { sorcerer: { rank, extraPower } },
    keep: ['sorcerer', 'rank', 'extraPower', 'spell', 'spellRank', 'known', 'cost', 'maxCost', 'lasts'],
    newKind: 'sorcerer',
  });
  const { values } = form;
  const { cards, cost, maxCost, spellRank, lasts } = values;

  const draw =
    values.rank && spellRank && values.extraPower !== undefined
      ? drawSize({ rank: values.rank, extraPower: values.extraPower, spellRank, known: values.known ?? false }, rulings)
      : undefined;
  const sizeForm = useCastResults('size', sizeFields, { size: draw?.cards });
  const { size } = sizeForm.values;

  const acesAreFaces = ruled(rulings, aceIsFace);
  const handForm = useCastResults('hand', handFields, { hand: cards && readHand(cards, acesAreFaces).hand });
  const price = cost === undefined ? undefined : { cost, maxCost };
  const spell = cards && price && { ...price, cards, hand: handForm.overrides[0] && handForm.values.hand };
  const paysForm = useCastResults('pays', paysFields, { pays: spell && castSpell(spell, rulings).pays });
  const casting = spell && castSpell({ ...spell, pays: paysForm.overrides[0] && paysForm.values.pays }, rulings);
  const pays = casting?.pays ?? 'short';

  const powerForm = useCastResults('power', powerFields, { ...casting });
  const { unspent = 0, bonuses: earned = 0 } = powerForm.values;
  const outcome: Outcome = pays === 'roll' ? (values.roll ?? 'success') : pays;
  const works = takesEffect(outcome);
  const [chosen, setChosen] = useDraft(`${CAST_DRAFT}/bonuses`, bonusesSchema, []);
  const bonuses = works ? chosen.slice(0, earned) : [];

  const due = casting !== undefined && backlashes(unspent, casting.usesJoker);
  const rolled = due && values.dice ? backlashOf({ dice: values.dice, unspent }) : undefined;
  const endForm = useCastResults('end', endFields, {
    duration: lasts && prolonged(lasts, bonuses, rulings),
    backlash: due ? rolled?.result : 'none',
  });

  const results = [handForm, paysForm, powerForm, endForm];
  const drawReceipt = joinReceipts(draw?.receipt ?? {}, { overrides: sizeForm.overrides });
  const receipt = joinReceipts(casting?.receipt ?? {}, rolled?.receipt ?? {}, ...results);
  const sorcerer = people[values.sorcerer ?? ''];
  const targets = TARGETS.slice(0, 1 + countOf(bonuses, 'target'));

  function spendBonuses(on: Bonus[]) {
    setChosen(on.length > 0 ? on : undefined);
    if (on.length === 0) form.set(Object.fromEntries(TARGETS.slice(1).map((name) => [name, undefined])));
  }
  /** What was decided about one hand says nothing about the next. */
  function forgetHand() {
    for (const result of results) result.reset();
    spendBonuses([]);
    form.set({ roll: undefined, dice: undefined, shape: undefined });
  }

  function action(all: Values<typeof inputs>) {
    const unread = [sizeForm, ...results].find(({ complete }) => !complete);
    if (unread || !casting || !endForm.complete) {
      // A try at recording makes a form show what is wrong with it.
      void unread?.submit(() => undefined);
      return undefined;
    }
    const { duration, backlash } = endForm.complete;
    const dice = due ? (all.dice ?? (backlash ? undefined : rollBacklash(random))) : undefined;
    const thrown = dice && backlashOf({ dice, unspent });
    const added = targets.slice(1).flatMap((name) => all[name] ?? []);
    return actionOf(castSorcery, {
      ...all,
      spell: all.spell ?? 'Spell',
      target: all.target ?? (added.length > 0 ? all.sorcerer : undefined),
      targets: added,
      hand: casting.hand,
      spent: pays === 'short' ? 0 : Math.max(0, casting.points - unspent),
      backlash: backlash ?? thrown?.result ?? 'none',
      receipt: joinReceipts(drawReceipt, casting.receipt, thrown?.receipt ?? {}, ...results),
      outcome,
      duration,
      unspent,
      bonuses,
      dice,
    });
  }

  const warnings = [
    sorcerer && !isSorcerer(sorcerer) && `${sorcerer.name}’s sheet shows no Arcane Background.`,
    cards && size && cards.length !== size && `The draw is ${counted(size, 'card')}, not ${cards.length}.`,
  ].filter((warning) => typeof warning === 'string');

  // oxfmt-ignore
  return {
    form, sizeForm, handForm, paysForm, powerForm, endForm, results, drawReceipt, receipt, warnings, acesAreFaces,
    size, price, casting, pays, works, earned, bonuses, targets, due, spendBonuses, forgetHand, action,
  };
}

export type CastState = ReturnType<typeof useCast>;

import { useState } from 'react';
import * as v from 'valibot';
import { diceField } from '@/rule-sets/ascension/rules/d10';
import { readRoll, scoreFields, type GivenRoll, type PoolTerms } from '@/rule-sets/ascension/rules/roll';
import { useChronicle } from '@/store/store';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';

// Faces and a bare count have a box each, so that a lone "3" is never guessed at.
const inputs = { dice: v.optional(diceField('Dice')) };

/** A roll being typed, kept as a draft under `key`. `given` goes into a `resolve`, and `against` takes its terms. */
export function useGivenRoll(key: string) {
  const { rulings } = useChronicle();
  const [asked, setAsked] = useState(false);
  const form = useForm(key, inputs);
  const calls = useOverrides(`${key}/result`, scoreFields);
  const given: GivenRoll = { dice: form.values.dice, ...calls.typed };

  function against(terms: PoolTerms) {
    const { judged, receipt, warning, ...read } = readRoll(given, terms, rulings);
    const result = calls.over(judged);
    const readable = form.complete && (result.values.botch || result.values.successes !== undefined);
    const rolled = readable ? read.rolled : undefined;
    return {
      form,
      result,
      terms,
      asked,
      /** Something is typed, whether or not it can be read. */
      begun: rolled !== undefined || form.field('dice').text !== '' || result.field('successes').text !== '',
      marks: judged?.marks,
      /** The roll as an entry keeps it; none until it can be read. */
      rolled,
      receipt: judged && receipt,
      /** Shown by `DiceRoll`. While there is one, the button that records should read "Do it anyway". */
      warning,
      /** Gives `rolled`, for an action. If there is none, the control says what it lacks. */
      demand() {
        setAsked(!rolled);
        return rolled;
      },
      reset() {
        form.reset();
        result.reset();
        setAsked(false);
      },
    };
  }
  return { given, against };
}

export type DiceRollState = ReturnType<ReturnType<typeof useGivenRoll>['against']>;

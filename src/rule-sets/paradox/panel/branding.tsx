import * as v from 'valibot';
import { whole } from '@/basics/fields';
import { capitalised, comparable } from '@/basics/words';
import { modifierInWords } from '@/chronicle/effects/effects';
import { actionOf } from '@/chronicle/log/write';
import { paradoxFields, recordBranding } from '@/rule-sets/paradox/record/entries';
import {
  brandExamples,
  brandOf,
  brandTable,
  suits,
  TAIL,
  tailStrength,
  vicesInWords,
} from '@/rule-sets/paradox/rules/branding';
import { Field } from '@/ui/forms/field';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';
import type { Cast } from './cast';
import { Chips } from './chips';
import { Sheet } from './sheet';

const KEY = 'paradox/branding';
const { duration, penalty, feature, gives } = paradoxFields;
const fields = { feature };
const tailFields = { strength: v.optional(whole('Strength', 1, 20)) };

export function Branding({ cast }: { cast: Cast }) {
  const { vice, dots = 1 } = cast;
  const { name, nimbus = false, seenBy, penaltyTo } = brandOf(dots);
  const examples = brandExamples(dots, vice);
  const fitting = vice && examples.find((each) => suits(each, vice));
  const form = useForm(`${KEY}/feature`, fields, { defaults: { feature: fitting?.words } });
  const shows = form.values.feature;
  const picked = examples.find(({ words }) => comparable(words) === comparable(shows ?? ''));
  const tail = useForm(`${KEY}/tail`, tailFields);
  const hasTail = picked?.gives === TAIL;
  const { strength } = tail.values;
  const outcome = useResults(
    `${KEY}/outcome`,
    { duration, penalty, gives },
    {
      duration: cast.lasts(),
      penalty: cast.figures.socialPenalty,
      gives: hasTail && strength ? `Strength ${tailStrength(strength)}` : picked?.gives,
    },
  );
  const { penalty: value = 0, gives: arms } = outcome.values;

  return (
    <Sheet
      {...{ cast, outcome }}
      trait="vice"
      title={cast.dots ? `Branding: ${name}` : 'Branding'}
      lines={
        cast.dots
          ? [
              shows && `${shows}${arms ? `: ${arms}` : ''}.`,
              `Seen by ${seenBy}.`,
              nimbus && 'It comes with an Uncanny Nimbus.',
              value === 0 ? 'No Social penalty.' : `${modifierInWords({ to: penaltyTo, value })}.`,
            ]
          : []
      }
      figure={outcome.field('penalty')}
      parts={hasTail ? [form, tail] : [form]}
      table={brandTable}
      row={cast.dots && cast.dots - 1}
      action={(shared) =>
        actionOf(recordBranding, {
          ...shared,
          brand: name,
          nimbus,
          seenBy,
          feature: shows,
          gives: arms,
          penalty: value,
          penaltyTo,
        })
      }
    >
      <Chips
        label={
          vice
            ? `Examples, ${fitting ? `${capitalised(vice)} first` : `though none is for ${capitalised(vice)}`}`
            : 'Examples'
        }
        items={examples}
        words={(each) => (
          <>
            {each.words} <span className="text-soft">· {vicesInWords(each)}</span>
          </>
        )}
        isOn={(each) => each === picked}
        onPick={({ words }) => form.set({ feature: words })}
      />
      <Field {...form.field('feature')} placeholder="Write one that shows the Vice" />
      {dots >= 4 || outcome.field('gives').text ? (
        <div className="field-row">
          <Field {...outcome.field('gives')} className="flex-1" placeholder="None" />
          {hasTail && <Field {...tail.field('strength')} />}
        </div>
      ) : null}
    </Sheet>
  );
}

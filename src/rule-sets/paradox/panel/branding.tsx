import * as v from 'valibot';
import { whole } from '@/basics/fields';
import { capitalised } from '@/basics/words';
import { modifierInWords } from '@/chronicle/effects/effects';
import type { CastInputs } from '@/rule-sets/paradox/record/bad-cast';
import { recordBranding } from '@/rule-sets/paradox/record/entries';
import { brandingResults, resolveBranding } from '@/rule-sets/paradox/record/resolve-branding';
import { brandTable, vicesInWords } from '@/rule-sets/paradox/rules/branding';
import { useChronicle } from '@/store/store';
import { Field } from '@/ui/forms/field';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';
import type { Cast } from './cast';
import { Chips } from './chips';
import type { DataOf, Particulars } from './particulars';

const tailFields = { strength: v.optional(whole('Strength', 1, 20)) };

export function useBranding(cast: Cast): Particulars<DataOf<typeof recordBranding>> {
  const key = `${cast.key}/branding`;
  const state = useChronicle();
  const { vice, dots } = cast.inputs;
  const tail = useForm(`${key}/tail`, tailFields);
  const calls = useOverrides(`${key}/outcome`, brandingResults);
  const resolve = (inputs: CastInputs) => resolveBranding({ ...inputs, ...tail.values }, calls.typed, state);
  const branding = resolve(cast.inputs);
  const { feature, gives, penalty, examples, fitting, picked, hasTail } = branding;
  const results = calls.over(branding.computed);

  return {
    resolve,
    results,
    entry: recordBranding,
    trait: 'vice',
    title: dots ? `Branding: ${branding.brand}` : 'Branding',
    lines: dots
      ? [
          feature && `${feature}${gives ? `: ${gives}` : ''}.`,
          `Seen by ${branding.seenBy}.`,
          branding.nimbus && 'It comes with an Uncanny Nimbus.',
          penalty === 0 ? 'No Social penalty.' : `${modifierInWords({ to: branding.penaltyTo, value: penalty })}.`,
        ]
      : [],
    figure: results.field('penalty'),
    parts: hasTail ? [tail] : [],
    table: brandTable,
    row: dots && dots - 1,
    controls: (
      <>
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
          onPick={({ words }) => results.set({ feature: words })}
        />
        <Field {...results.field('feature')} suggestion={undefined} placeholder="Write one that shows the Vice" />
        {(dots ?? 1) >= 4 || results.field('gives').text ? (
          <div className="field-row">
            <Field {...results.field('gives')} className="flex-1" placeholder="None" />
            {hasTail && <Field {...tail.field('strength')} />}
          </div>
        ) : null}
      </>
    ),
  };
}

import * as v from 'valibot';
import { text } from '@/basics/fields';
import { counted } from '@/basics/words';
import { modifierInWords } from '@/chronicle/effects/effects';
import { realmsInWords } from '@/rule-sets/paradox/record/agenda';
import type { CastInputs } from '@/rule-sets/paradox/record/bad-cast';
import { recordAnomaly } from '@/rule-sets/paradox/record/entries';
import { anomalyResults, resolveAnomaly } from '@/rule-sets/paradox/record/resolve-anomaly';
import { anomalyTable, PATHS } from '@/rule-sets/paradox/rules/anomaly';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Tick, toggled } from '@/ui/controls/choices';
import { numbersSchema } from '@/ui/forms/draft-lists';
import { Field } from '@/ui/forms/field';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';
import type { Cast } from './cast';
import type { DataOf, Particulars } from './particulars';

const fields = { own: v.optional(text('An effect of your own')), to: v.optional(text('A penalty to')) };
const ticksSchema = v.optional(numbersSchema);

export function useAnomaly(cast: Cast): Particulars<DataOf<typeof recordAnomaly>> {
  const key = `${cast.key}/anomaly`;
  const state = useChronicle();
  const { path } = cast.inputs;
  const [marked, setMarked] = useDraft(`${key}/${path}`, ticksSchema, undefined);
  const form = useForm(`${cast.plan}/anomaly`, fields);
  const calls = useOverrides(`${key}/outcome`, anomalyResults);
  const resolve = (inputs: CastInputs) =>
    resolveAnomaly({ ...inputs, ...form.values, ticked: marked }, calls.typed, state);
  const { computed, scene, realm, examples, ticked, radius, penalty, modifiers, resonance, already } = resolve(
    cast.inputs,
  );
  const results = calls.over(computed);

  return {
    resolve,
    results,
    entry: recordAnomaly,
    trait: 'path',
    title: realm ? `Anomaly: ${realm}` : 'Anomaly',
    lines: [
      radius !== undefined && `${counted(radius, 'yard')} around the caster, in ${state.scenes[scene]?.name}.`,
      modifiers.length > 0 && `${modifiers.map(modifierInWords).join(' · ')}.`,
      realm && already.length > 0 && `That makes ${realmsInWords([...already, realm])}.`,
      realm && already.includes(realm) && 'A repeat is worse: you say how.',
      resonance && 'The resonance stays after the timer.',
    ],
    figure: results.field('radius'),
    parts: [form],
    table: anomalyTable,
    row: path && PATHS.indexOf(path),
    controls: (
      <>
        <fieldset>
          <legend className="text-soft">
            {realm ? `What ${realm} brings` : 'Pick a Path to see its realm’s effects.'}
          </legend>
          {examples.map(({ words, penaltyTo }, index) => (
            <Tick key={index} checked={ticked.includes(index)} onChange={() => setMarked(toggled(ticked, index))}>
              {words} {penaltyTo && <span className="tag">{modifierInWords({ to: penaltyTo, value: penalty })}</span>}
            </Tick>
          ))}
        </fieldset>
        <Field {...form.field('own')} />
        <div className="field-row">
          <Field {...form.field('to')} className="flex-1" placeholder="Such as Perception" />
          <Field {...results.field('penalty')} label="Each penalty" />
        </div>
      </>
    ),
  };
}

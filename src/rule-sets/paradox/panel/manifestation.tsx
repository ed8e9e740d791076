import { flag } from '@/basics/fields';
import { counted } from '@/basics/words';
import type { CastInputs } from '@/rule-sets/paradox/record/bad-cast';
import { paradoxFields } from '@/rule-sets/paradox/record/entries';
import { recordManifestation } from '@/rule-sets/paradox/record/manifestation-entries';
import { manifestationResults, resolveManifestation } from '@/rule-sets/paradox/record/resolve-manifestation';
import { DOPPELGANGER_DOTS, entityTable } from '@/rule-sets/paradox/rules/manifestation';
import { useChronicle } from '@/store/store';
import { Field } from '@/ui/forms/field';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';
import type { Cast } from './cast';
import type { DataOf, Particulars } from './particulars';

const fields = { name: paradoxFields.name, notes: paradoxFields.notes, doppelganger: flag('A doppelgänger') };

export function useManifestation(cast: Cast): Particulars<DataOf<typeof recordManifestation>> {
  const state = useChronicle();
  const { dots } = cast.inputs;
  const form = useForm(`${cast.plan}/manifestation`, fields);
  const calls = useOverrides(`${cast.key}/manifestation/outcome`, manifestationResults);
  const resolve = (inputs: CastInputs) => resolveManifestation({ ...inputs, ...form.values }, calls.typed, state);
  const { computed, entity, powers, within } = resolve(cast.inputs);
  const results = calls.over(computed);
  const distance = within === undefined ? '10 yards a dot of Gnosis' : counted(within, 'yard');

  return {
    resolve,
    results,
    entry: recordManifestation,
    trait: 'gnosis',
    title: dots ? `Manifestation: ${entity}` : 'Manifestation',
    lines: [dots !== undefined && powers, `Appears within ${distance}.`],
    figure: results.field('within'),
    parts: [form],
    table: entityTable,
    row: dots && dots - 1,
    controls: (
      <>
        {dots === DOPPELGANGER_DOTS && <Field {...form.field('doppelganger')} hint="(no timer)" />}
        <Field {...form.field('name')} />
        <Field {...form.field('notes')} placeholder="What it wants" />
      </>
    ),
  };
}

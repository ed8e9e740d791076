import { flag } from '@/basics/fields';
import { counted } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { paradoxFields, recordManifestation, sentences } from '@/rule-sets/paradox/record/entries';
import { DOPPELGANGER_DOTS, entityOf, entityTable } from '@/rule-sets/paradox/rules/manifestation';
import { Field } from '@/ui/forms/field';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';
import type { Cast } from './cast';
import { Sheet } from './sheet';

const KEY = 'paradox/manifestation';
const fields = { name: paradoxFields.name, notes: paradoxFields.notes, doppelganger: flag('A doppelgänger') };
const outcomeFields = { duration: paradoxFields.duration, within: paradoxFields.within };

export function Manifestation({ cast }: { cast: Cast }) {
  const form = useForm(`${KEY}/entity`, fields);
  const { name, notes, doppelganger } = form.values;
  const { name: entity, rank, attributes, nature } = entityOf(cast.dots ?? 1, doppelganger);
  const outcome = useResults(`${KEY}/outcome`, outcomeFields, {
    duration: cast.lasts(doppelganger),
    within: cast.figures.withinYards,
  });
  const { within } = outcome.values;
  const powers = sentences(`${rank ? `Rank ${rank}. ` : ''}Attribute dots ${attributes}`, nature);
  const distance = within === undefined ? '10 yards a dot of Gnosis' : counted(within, 'yard');

  return (
    <Sheet
      {...{ cast, outcome, doppelganger }}
      trait="gnosis"
      title={cast.dots ? `Manifestation: ${entity}` : 'Manifestation'}
      lines={[cast.dots !== undefined && powers, `Appears within ${distance}.`]}
      figure={outcome.field('within')}
      parts={[form]}
      table={entityTable}
      row={cast.dots && cast.dots - 1}
      action={(shared) => actionOf(recordManifestation, { ...shared, entity, powers, name, within, notes })}
    >
      {cast.dots === DOPPELGANGER_DOTS && <Field {...form.field('doppelganger')} hint="(no timer)" />}
      <Field {...form.field('name')} />
      <Field {...form.field('notes')} placeholder="What it wants" />
    </Sheet>
  );
}

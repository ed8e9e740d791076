import * as v from 'valibot';
import { whole } from '@/rules/fields';
import { BACKLASHES, backlashOf, backlashTable, diceField } from '@/rules/sorcery/backlash';
import { handTable } from '@/rules/sorcery/cast';
import { HANDS } from '@/rules/sorcery/hands';
import { Field } from '@/ui/field';
import { Card } from '@/ui/layout';
import { RulesTable } from '@/ui/rules-table';
import { useForm } from '@/ui/use-form';
import type { CastState } from './use-cast';

const lookUpFields = { dice: v.optional(diceField), unspent: whole('Leftover points', 0, 99) };

/** Both charts, marked for the cast in hand. The backlash chart can be asked about any other roll too. */
export function Charts({ cast: { casting, form, powerForm, due } }: { cast: CastState }) {
  const lookUp = useForm('sorcery/look-up', lookUpFields, {
    defaults: { dice: due ? form.values.dice : undefined, unspent: powerForm.values.unspent ?? 0 },
    computed: casting !== undefined,
  });
  const { dice, unspent } = lookUp.values;
  const result = dice && unspent !== undefined ? backlashOf({ dice, unspent }).result : undefined;
  return (
    <div className="split @3xl:grid-cols-[5fr_7fr] [&_tbody_th]:whitespace-nowrap">
      <Card title={handTable.title}>
        <RulesTable table={handTable} hideTitle row={casting && HANDS.indexOf(casting.hand)} />
      </Card>
      <Card title={backlashTable.title}>
        <div className="flex items-start gap-3">
          <Field {...lookUp.field('dice')} label="Look up 2d6" className="w-36" placeholder="3 4" />
          <Field {...lookUp.field('unspent')} />
        </div>
        <RulesTable table={backlashTable} hideTitle row={result && BACKLASHES.indexOf(result)} />
      </Card>
    </div>
  );
}

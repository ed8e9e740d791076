import * as v from 'valibot';
import { whole } from '@/basics/fields';
import { BACKLASHES, backlashOf, backlashTable, diceField } from '@/rule-sets/sorcery/rules/backlash';
import { handTable } from '@/rule-sets/sorcery/rules/cast';
import { HANDS } from '@/rule-sets/sorcery/rules/hands';
import { Field } from '@/ui/forms/field';
import { useResults } from '@/ui/forms/use-overrides';
import { ChartCard } from '@/ui/table/rules-table';
import { LOOK_UP_DRAFT, type CastState } from './use-cast';

const lookUpFields = { dice: v.optional(diceField), unspent: whole('Leftover points', 0, 99) };

/** Both charts, marked for the cast in hand. The backlash chart can be asked about any other roll too. */
export function Charts({ cast: { casting, form } }: { cast: CastState }) {
  const lookUp = useResults(LOOK_UP_DRAFT, lookUpFields, {
    dice: casting?.backlash ? form.values.dice : undefined,
    unspent: casting?.unspent ?? 0,
  });
  const { dice, unspent } = lookUp.values;
  const result = dice && unspent !== undefined ? backlashOf({ dice, unspent }).result : undefined;
  return (
    <div className="split-uneven @md:[&_tbody_th]:whitespace-nowrap">
      <ChartCard table={handTable} row={casting && HANDS.indexOf(casting.hand)} />
      <ChartCard table={backlashTable} row={result && BACKLASHES.indexOf(result)}>
        <div className="field-row">
          <Field {...lookUp.field('dice')} label="Look up 2d6" several className="w-36" placeholder="3 4" />
          <Field {...lookUp.field('unspent')} />
        </div>
      </ChartCard>
    </div>
  );
}

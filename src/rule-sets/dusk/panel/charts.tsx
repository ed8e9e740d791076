import * as v from 'valibot';
import { successesInWords } from '@/basics/words';
import { successesField } from '@/rule-sets/ascension/rules/d10';
import { planFields } from '@/rule-sets/dusk/rules/plan';
import { DURATIONS, FEAT_IDS, FEATS, spareBuys, TIME_REACH, timeReach } from '@/rule-sets/dusk/rules/spending';
import { DUSK_TABLES, featTable, reachTable, spendingTable } from '@/rule-sets/dusk/rules/tables';
import { Field } from '@/ui/forms/field';
import { useForm } from '@/ui/forms/use-form';
import { Card } from '@/ui/page/layout';
import { ChartCard } from '@/ui/table/rules-table';

const fields = { successes: v.optional(successesField), damageBy: planFields.damageBy };

/** Every chart, with the rows that a number of successes reaches marked. */
export function Charts() {
  const form = useForm('dusk/charts', fields, { defaults: { damageBy: 'other' } });
  const { successes, damageBy } = form.values;
  const buys = spareBuys(successes ?? 0, { sphere: damageBy });
  const rows = new Map(
    successes === undefined
      ? []
      : [
          [featTable, FEAT_IDS.findLastIndex((feat) => FEATS[feat].least <= successes)],
          [reachTable, TIME_REACH.findIndex(({ years }) => years === timeReach(successes))],
          [spendingTable, Math.min(successes, DURATIONS.length - 1)],
        ],
  );
  return (
    <>
      <Card title="What successes buy">
        <div className="flex flex-wrap gap-3">
          <Field {...form.field('successes')} quick={[1, 2, 3, 4, 5, 6]} />
          <Field {...form.field('damageBy')} label="Damage done by" segmented />
        </div>
        {successes !== undefined && (
          <p>
            {successesInWords(successes)}, all on one use: {buys.damage}, or {buys.targets}, or lasting {buys.duration}.
          </p>
        )}
      </Card>
      <div className="split">
        {DUSK_TABLES.map((table) => (
          <ChartCard
            key={table.id}
            table={table}
            row={rows.get(table)}
            className={table === featTable || table === reachTable ? 'col-span-full' : ''}
          />
        ))}
      </div>
    </>
  );
}

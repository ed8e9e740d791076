import * as v from 'valibot';
import { whole } from '@/basics/fields';
import { range } from '@/basics/numbers';
import { aimFields, mannerFields, spellFields } from '@/rule-sets/challenges/record/fields';
import { paradoxTable } from '@/rule-sets/challenges/rules/paradox';
import { power, powerTable } from '@/rule-sets/challenges/rules/power';
import { ratingNeeded, reachTable, TOP_ROW } from '@/rule-sets/challenges/rules/reach';
import { Field } from '@/ui/forms/field';
import { Receipt } from '@/ui/forms/receipt';
import { useForm } from '@/ui/forms/use-form';
import { ChartCard, RulesTable } from '@/ui/table/rules-table';
import { PLAIN_MANNER } from './use-working';
import { AimFields, MannerFields, PowerTiles } from './working';

const ratingFields = { rating: v.optional(whole('Rating', 1, 999)) };
const powerFields = { ...ratingFields, ...mannerFields, vulgarity: spellFields.vulgarity };
const rowOf = (rating: number | undefined) => rating && Math.min(rating, TOP_ROW) - 1;

export function PowerLookUp() {
  const form = useForm('challenge/power', powerFields, {
    defaults: { ...PLAIN_MANNER, vulgarity: 'coincidental', rating: 3 },
  });
  const { rating } = form.values;
  const does = rating === undefined ? undefined : power({ ...form.values, rating });
  return (
    <>
      <div className="card split p-3">
        <div className="grid grid-cols-2 items-start gap-x-3 gap-y-2">
          <Field {...form.field('rating')} />
          <Field {...form.field('vulgarity')} />
          <MannerFields form={form} />
        </div>
        {does && (
          <section aria-label="Result" className="flex flex-col gap-2">
            <p className="font-serif text-xl">
              {does.duration === 'permanent' ? 'It is permanent' : `It lasts ${does.duration}`}
            </p>
            <PowerTiles does={does} />
            <Receipt receipt={does.receipt} />
          </section>
        )}
      </div>
      <ChartCard table={powerTable} row={rowOf(rating)} />
      <ChartCard table={paradoxTable} />
    </>
  );
}

/** Both ways: a rating marks its row, and an aim finds its rating. */
export function ReachLookUp() {
  const rated = useForm('challenge/reach-rating', ratingFields);
  const aim = useForm('challenge/reach', aimFields);
  const { rating } = rated.values;
  const needed = Object.values(aim.values).some((each) => each !== undefined) ? ratingNeeded(aim.values) : undefined;
  const enough = rating && needed && `, so ${rating} ${rating < needed ? 'falls short' : 'is enough'}`;
  return (
    <div className="card-tight">
      <div className="grid grid-cols-2 items-start gap-x-3 gap-y-2 @2xl:grid-cols-[1fr_1fr_6rem_6rem]">
        <AimFields form={aim} />
      </div>
      <div className="flex flex-wrap items-end justify-between gap-x-4 gap-y-2">
        <Field {...rated.field('rating')} quick={range(1, 6)} />
        <p aria-live="polite" className={needed ? 'font-serif text-2xl' : 'text-soft'}>
          {needed ? `Needs rating ${needed}${enough ?? ''}` : 'Give an aim for its rating, or a rating for its row.'}
        </p>
      </div>
      <RulesTable table={reachTable} hideTitle row={rowOf(rating ?? needed)} />
    </div>
  );
}

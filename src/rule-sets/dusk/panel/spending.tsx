import { choice, specOf } from '@/basics/fields';
import { counted } from '@/basics/words';
import { bearerOf, onPerson } from '@/chronicle/state';
import { TargetList, targetsIn } from '@/rule-sets/ascension/panel/target-list';
import { spendingOf } from '@/rule-sets/dusk/rules/plan';
import { DURATIONS, ENCHANTMENTS, spend, TIME_REACH } from '@/rule-sets/dusk/rules/spending';
import { RANGES, yearsInWords } from '@/rule-sets/dusk/rules/tables';
import { useChronicle } from '@/store/store';
import { Disclosure } from '@/ui/controls/disclosure';
import { type Binding } from '@/ui/forms/binding';
import { Field } from '@/ui/forms/field';
import { BearerMenu } from '@/ui/play/bearer-menu';
import type { Cast } from './use-cast';

/** A count of successes, picked by what it buys. */
function Ladder({ binding, steps }: { binding: Binding; steps: readonly (readonly [number, string])[] }) {
  const labels = Object.fromEntries(steps.map(([cost, words]) => [cost, cost > 0 ? `${words} (${cost})` : words]));
  const schema = choice(specOf(binding.schema).label, Object.keys(labels), labels);
  return <Field {...binding} schema={schema} text={binding.text || '0'} />;
}

const RANGE_STEPS = [
  ...['None', ...RANGES.map(([place, link]) => `${place} / link: ${link?.toLowerCase()}`)].entries(),
];
const TIME_STEPS = [
  [0, 'None'] as const,
  ...TIME_REACH.map(({ successes, years }) => [successes, yearsInWords(years)] as const),
];

/** How many successes this Effect needs, by what it is to do. */
export function Spending({ cast: { form, resolved, setBearer } }: { cast: Cast }) {
  const state = useChronicle();
  const { plan, on, ending } = resolved;
  const { damage, targets, area, duration, enchanting, range, time } = plan;
  const spending = spendingOf(plan);
  const bought = spend(spending);
  const named = form.list('named');
  const mage = state.people[form.values.mage ?? ''];
  const timed = Boolean(duration) || Boolean(ending?.lasts.ends) || on !== undefined;
  const onTargets = on === undefined && targetsIn(state, named).length > 0;

  const summary = [
    damage && `${bought.levels} ${bought.damageType}`,
    targets && counted(targets, 'target'),
    area && 'an area',
    duration && bought.duration,
    (range || time) && 'far',
    on && `on ${bearerOf(state, on)?.name}`,
  ];
  return (
    <Disclosure
      title="Spend successes"
      summary={summary.filter(Boolean).join(', ')}
      faulty={(['damage', 'targets', 'area'] as const).some((name) => form.field(name).error)}
    >
      <div className="grid grid-cols-3 gap-3">
        <Field {...form.field('damage')} placeholder="0" />
        <Field {...form.field('targets')} placeholder={String(targets ?? 0)} />
        <Field {...form.field('area')} placeholder="0" />
      </div>
      <TargetList list={named} />
      {Boolean(damage) && (
        <div className="flex flex-wrap items-end gap-x-3">
          <Field {...form.field('damageBy')} text={spending.sphere ?? ''} segmented />
          <Field {...form.field('aggravated')} hint="(fire, or charged with Quintessence)" />
        </div>
      )}
      <div className="grid grid-cols-2 items-end gap-x-3 gap-y-2">
        <Ladder binding={form.field('duration')} steps={[...(enchanting ? ENCHANTMENTS : DURATIONS).entries()]} />
        <Field
          {...form.field('enchanting')}
          className="mb-1"
          onTyped={() => {
            if (duration) form.set({ duration: Math.min(duration, ENCHANTMENTS.length - 1) });
          }}
        />
        {timed && onTargets && <p className="col-span-2 text-soft">Its timer is on each target.</p>}
        {timed && mage && !onTargets && (
          <div className="col-span-2">
            <BearerMenu label="Its timer is on" value={on ?? onPerson(mage.id)} onChange={setBearer} />
          </div>
        )}
        <Ladder binding={form.field('range')} steps={RANGE_STEPS} />
        <Ladder binding={form.field('time')} steps={TIME_STEPS} />
      </div>
    </Disclosure>
  );
}

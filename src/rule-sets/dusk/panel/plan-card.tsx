import { workings } from '@/basics/receipt';
import { listed } from '@/basics/words';
import { SpherePicker } from '@/rule-sets/ascension/panel/sphere-picker';
import { mayHaveArete } from '@/rule-sets/ascension/record/traits';
import { FEATS, needsSay, type Feat } from '@/rule-sets/dusk/rules/spending';
import { Disclosure } from '@/ui/controls/disclosure';
import { Field } from '@/ui/forms/field';
import { Receipt } from '@/ui/forms/receipt';
import { Warning, Warnings } from '@/ui/page/layout';
import { Modifiers } from './modifiers';
import { OpenRituals } from './open-rituals';
import { RitualSoFar } from './ritual-so-far';
import { Spending } from './spending';
import type { Cast } from './use-cast';

export function PlanCard({ cast }: { cast: Cast }) {
  const { form, ritual, known, warnings, needed, before, choices } = cast;
  const say = needsSay(cast.terms.values.required ?? 0, cast.spending);
  const { feat = 'none', planned, interval, resisted, allOrNothing } = form.values;

  const { least, most, scale } = FEATS[feat];
  const rare = [
    planned && 'planned',
    interval !== undefined && 'timed',
    resisted && `${resisted} resisted`,
    allOrNothing && 'all or nothing',
  ];
  return (
    <section aria-label="The Effect" className="card flex flex-col gap-2 py-2.5">
      <OpenRituals shown={ritual} />
      {ritual ? (
        <RitualSoFar ritual={ritual}>{!before.botched && <Field {...choices.field('harder')} />}</RitualSoFar>
      ) : (
        <Field {...form.field('mage')} offer={mayHaveArete} />
      )}
      <div className="field-row">
        <SpherePicker {...form.field('spheres')} known={known} className="grow" />
        <Field {...form.field('arete')} className="w-20 shrink-0 has-[p,button]:w-40" />
      </div>
      <Warnings of={warnings} />
      <Field {...form.field('vulgarity')} segmented hideLabel />
      <div className="flex flex-wrap gap-x-3 gap-y-2">
        <Field
          {...form.field('name')}
          className={least === most ? 'flex-1' : 'w-full'}
          placeholder="Its name, if any"
        />
        <Field
          {...form.field('feat')}
          className="flex-1"
          onTyped={(text) => {
            form.field('featCost').onText('');
            // The greatest feats are harder too. The ST can raise that or untick it.
            const great = FEATS[text as Feat].least >= 10;
            if (great !== least >= 10) form.field('greatFeat').onText(great ? '1' : '');
          }}
        />
        {least !== most && <Field {...form.field('featCost')} className="w-20" placeholder={String(least)} />}
      </div>
      {workings(needed).length > 0 ? <Receipt receipt={{ sums: [needed] }} /> : <p className="text-soft">{scale}.</p>}
      {say.length > 0 && <Warning>Needs your say: {listed(say)}.</Warning>}
      <div className="flex flex-col gap-1">
        <Modifiers form={form} />
        <Spending cast={cast} />
        <Disclosure
          title="Ritual and resistance"
          summary={rare.filter(Boolean).join(', ')}
          faulty={Boolean(form.field('interval').error ?? form.field('resisted').error)}
        >
          <Field {...form.field('planned')} hint="(harder only after an empty roll)" />
          <Field {...form.field('interval')} placeholder="Untimed" hint="Each roll falls due on the mage’s clock." />
          <Field {...form.field('resisted')} label="Successes rolled to resist it" placeholder="0" />
          <Field {...form.field('allOrNothing')} hint="(never extraordinary)" />
        </Disclosure>
      </div>
    </section>
  );
}

import { workings } from '@/basics/receipt';
import { listed } from '@/basics/words';
import { SpherePicker } from '@/rule-sets/ascension/panel/sphere-picker';
import { mayHaveArete, spheresOf } from '@/rule-sets/ascension/record/traits';
import { earlierEffects } from '@/rule-sets/dusk/record/earlier';
import { planFields } from '@/rule-sets/dusk/rules/plan';
import { FEATS, isGreat, needsSay, type Feat } from '@/rule-sets/dusk/rules/spending';
import { clearDrafts } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Disclosure } from '@/ui/controls/disclosure';
import { Field } from '@/ui/forms/field';
import { Receipt } from '@/ui/forms/receipt';
import { Warning, Warnings } from '@/ui/page/layout';
import { EarlierSpells } from '@/ui/play/earlier-spells';
import { Modifiers } from './modifiers';
import { OpenRituals } from './open-rituals';
import { RitualSoFar } from './ritual-so-far';
import { Spending } from './spending';
import type { Cast } from './use-cast';

export function PlanCard({ cast }: { cast: Cast }) {
  const { form, ritual, results, resolved } = cast;
  const { plan, warnings } = resolved;
  const { needed, before, required } = resolved.next;
  const known = spheresOf(useChronicle().people[form.values.mage ?? '']);
  const say = needsSay(required, plan);
  const { feat, planned, interval, resisted, allOrNothing } = plan;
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
        <RitualSoFar ritual={ritual}>{!before.botched && <Field {...results.field('harder')} />}</RitualSoFar>
      ) : (
        <>
          <Field {...form.field('mage')} offer={mayHaveArete} />
          <EarlierSpells
            caster={form.values.mage}
            spellsOf={earlierEffects}
            onPick={(earlier) => {
              const { mage } = form.values;
              clearDrafts(cast.key);
              form.reset();
              form.set({ mage });
              form.set(earlier);
            }}
          />
        </>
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
          schema={planFields.feat}
          text={feat}
          className="flex-1"
          onTyped={(text) => {
            form.field('featCost').onText('');
            if (isGreat(text as Feat) !== isGreat(feat)) form.set({ greatFeat: undefined });
          }}
        />
        {least !== most && <Field {...form.field('featCost')} className="w-20" placeholder={String(least)} />}
      </div>
      {workings(needed).length > 0 ? <Receipt receipt={{ sums: [needed] }} /> : <p className="text-soft">{scale}.</p>}
      {say.length > 0 && <Warning>Needs your say: {listed(say)}.</Warning>}
      <div className="flex flex-col gap-1">
        <Modifiers cast={cast} />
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

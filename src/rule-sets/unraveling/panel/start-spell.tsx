import { counted } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { isSleeper } from '@/chronicle/people/traits';
import { NumberButtons } from '@/rule-sets/awakening/panel/number-buttons';
import { startUnraveling } from '@/rule-sets/unraveling/record/entries';
import { earlierSpells, resolveStart, startFields } from '@/rule-sets/unraveling/record/resolve-start';
import { useSelectedScene } from '@/store/selected-scene';
import { useChronicle } from '@/store/store';
import { Field } from '@/ui/forms/field';
import { Foot } from '@/ui/forms/foot';
import { Form } from '@/ui/forms/form';
import { useBackToTop } from '@/ui/forms/scrolling';
import { useForm } from '@/ui/forms/use-form';
import { Card, Warning } from '@/ui/page/layout';
import { EarlierSpells } from '@/ui/play/earlier-spells';
import { Consequences } from '@/ui/pools/consequences';
import { useConsequences } from '@/ui/pools/use-consequences';
import { useUnseeing, WhoSees } from './who-sees';

const KEY = 'unraveling/start';
const VERDICTS = { yes: 'Disbelief', no: 'No Disbelief', 'st-call': 'Your call' };

export function StartSpell({ onStarted }: { onStarted: () => void }) {
  const state = useChronicle();
  const scene = useSelectedScene();
  const form = useForm(KEY, startFields, {
    defaults: { potency: 1, sight: 'vulgar', seenCast: true },
    personal: ['mana'],
  });
  const { unseeing, toggle, reset } = useUnseeing('unraveling', scene);
  const start = resolveStart({ ...form.values, scene, unseeing }, state);
  const { disbelief, witnesses, warnings, consequences } = start;
  const { triggered, reason } = disbelief;
  const toTop = useBackToTop();
  const costs = useConsequences(`${KEY}/consequences`, consequences);

  return (
    <Form
      form={form}
      label="Start an Unraveling"
      className="one-hand split @2xl:grid-cols-2 items-stretch"
      action={(values) => {
        // A new caster's name is on the roster only at the moment of recording.
        const resolve = (now: typeof state) => resolveStart({ ...values, scene, unseeing }, now);
        const final = resolve(state);
        const [data, settled] = [final.data, costs.settle(final.consequences)];
        return (
          data &&
          settled &&
          actionOf(startUnraveling, (now) => ({
            ...data,
            name: resolve(now).data?.name ?? data.name,
            consequences: settled,
          }))
        );
      }}
      onRecorded={() => {
        reset();
        costs.reset();
        onStarted();
        toTop();
      }}
    >
      <Card title="A spell is seen">
        <Field {...form.field('name')} placeholder="What it is called, if anything" />
        <Field {...form.field('caster')} offer={(person) => !isSleeper(person)} />
        <EarlierSpells
          caster={form.values.caster}
          spellsOf={earlierSpells}
          onPick={(plan) => {
            form.set(plan);
            costs.reset();
          }}
        />
        <div className="flex flex-wrap items-start gap-3">
          <NumberButtons {...form.field('potency')} />
          <Field {...form.field('mana')} className={form.field('mana').error ? '' : 'w-16'} placeholder="0" />
        </div>
        <Field {...form.field('sight')} />
        <div className="flex flex-wrap gap-x-6">
          <Field {...form.field('seenCast')} />
          <Field {...form.field('offstage')} label="Starts offstage" />
        </div>
      </Card>
      <Card title={VERDICTS[triggered]} className="holds-foot">
        {triggered === 'no' ? <Warning>{reason}</Warning> : <p className="text-soft">{reason}</p>}
        <WhoSees {...{ start, scene, toggle }} roomy />
        <p className="mt-auto text-soft">
          {counted(witnesses.length, 'Sleeper tests', 'Sleepers test')} Resolve + Composure{' '}
          {form.values.offstage ? 'every 10 minutes, for 1 success each' : 'now and every 10 minutes'}
          {form.values.potency !== undefined && `. It unravels at ${form.values.potency + 1} successes`}.
        </p>
        <Foot
          gist={`Potency ${form.values.potency ?? '?'}, before ${counted(witnesses.length, 'Sleeper')}`}
          broken={[...warnings, ...costs.warnings]}
          above={<Consequences of={costs} />}
        >
          Start unraveling
        </Foot>
      </Card>
    </Form>
  );
}

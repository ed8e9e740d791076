import { counted } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { isSleeper } from '@/chronicle/people/traits';
import { startUnraveling } from '@/rule-sets/unraveling/record/entries';
import { earlierSpells, resolveStart, startFields } from '@/rule-sets/unraveling/record/resolve-start';
import { sleeperInWords } from '@/rule-sets/unraveling/record/sleepers';
import { useDraft } from '@/store/drafts';
import { useSelectedScene } from '@/store/selected-scene';
import { useChronicle } from '@/store/store';
import { Tick, toggled } from '@/ui/controls/choices';
import { useShowMore } from '@/ui/controls/show-more';
import { textsSchema } from '@/ui/forms/draft-lists';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { RecordButton } from '@/ui/forms/submit';
import { useForm } from '@/ui/forms/use-form';
import { Card, Warning } from '@/ui/page/layout';
import { EarlierSpells } from '@/ui/play/earlier-spells';
import { Consequences } from '@/ui/pools/consequences';
import { useConsequences } from '@/ui/pools/use-consequences';

const KEY = 'unraveling/start';
const VERDICTS = { yes: 'Disbelief', no: 'No Disbelief', 'st-call': 'Your call' };

export function StartSpell({ onStarted }: { onStarted: () => void }) {
  const state = useChronicle();
  const scene = useSelectedScene();
  const form = useForm(KEY, startFields, {
    defaults: { potency: 1, sight: 'vulgar', seenCast: true },
    personal: ['mana'],
  });
  const [unseeing, setUnseeing] = useDraft(`unraveling/unseeing/${scene}`, textsSchema, []);
  const { disbelief, sleepers, watchers, warnings, consequences } = resolveStart(
    { ...form.values, scene, unseeing },
    state,
  );
  const { triggered, reason } = disbelief;
  const costs = useConsequences(`${KEY}/consequences`, consequences);
  const [shown, more] = useShowMore(sleepers, 12);
  const place = state.scenes[scene]?.name;

  return (
    <Form
      form={form}
      label="Start an Unraveling"
      className="split items-stretch"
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
        setUnseeing(undefined);
        costs.reset();
        onStarted();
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
          <Field {...form.field('potency')} quick={[1, 2, 3, 4, 5, 6]} input={{ className: 'w-12 shrink-0' }} />
          <Field {...form.field('mana')} className={form.field('mana').error ? '' : 'w-16'} placeholder="0" />
        </div>
        <Field {...form.field('sight')} />
        <div className="flex flex-wrap gap-x-6">
          <Field {...form.field('seenCast')} />
          <Field {...form.field('offstage')} label="Starts offstage" />
        </div>
      </Card>
      <Card title={VERDICTS[triggered]}>
        {triggered === 'no' ? <Warning>{reason}</Warning> : <p className="text-soft">{reason}</p>}
        <fieldset>
          <legend className="mb-1 font-semibold">
            {sleepers.length > 0 ? `Who sees it in ${place}` : `No Sleeper is in ${place}`}
          </legend>
          {shown.map((person) => (
            <Tick
              key={person.id}
              checked={watchers.includes(person.id)}
              onChange={() => setUnseeing(toggled(unseeing, person.id))}
            >
              {person.name} <span className="text-soft">{triggered !== 'no' && sleeperInWords(person)}</span>
            </Tick>
          ))}
          {more}
          {sleepers.length === 0 && <p className="text-soft">You can start it now, and add watchers as they come.</p>}
        </fieldset>
        <p className="mt-auto text-soft">
          {counted(watchers.length, 'Sleeper tests', 'Sleepers test')} Resolve + Composure{' '}
          {form.values.offstage ? 'every 10 minutes, for 1 success each' : 'now and every 10 minutes'}
          {form.values.potency !== undefined && `. It unravels at ${form.values.potency + 1} successes`}.
        </p>
        <Consequences of={costs} />
        <RecordButton warned={warnings.length + costs.warnings.length > 0}>Start unraveling</RecordButton>
      </Card>
    </Form>
  );
}

import * as v from 'valibot';
import { choice, flag } from '@/basics/fields';
import { ruled } from '@/basics/rulings';
import { counted } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { peopleIn } from '@/chronicle/people/people';
import { isSleeper } from '@/chronicle/people/traits';
import { spellFields, startUnraveling } from '@/rule-sets/unraveling/record/entries';
import { sleeperInWords } from '@/rule-sets/unraveling/record/sleepers';
import { disbelief, SIGHTS } from '@/rule-sets/unraveling/rules/disbelief';
import { unravelTotal } from '@/rule-sets/unraveling/rules/unraveling';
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

const fields = {
  ...spellFields,
  name: v.optional(spellFields.name),
  sight: choice('What the Sleepers saw', SIGHTS, {
    vulgar: 'Vulgar magic',
    improbable: 'Covert magic, but improbable',
    covert: 'Covert magic that could be chance',
    supernatural: 'Another creature’s power',
    anomaly: 'A Paradox Anomaly',
  }),
  seenCast: flag('They saw it cast'),
};
const VERDICTS = { yes: 'Disbelief', no: 'No Disbelief', 'st-call': 'Your call' };

export function StartSpell({ onStarted }: { onStarted: () => void }) {
  const state = useChronicle();
  const scene = useSelectedScene();
  const form = useForm('unraveling/start', fields, { defaults: { potency: 1, sight: 'vulgar', seenCast: true } });
  const [unseeing, setUnseeing] = useDraft('unraveling/unseeing', textsSchema, []);
  const sleepers = peopleIn(state, scene).filter(isSleeper);
  const [shown, more] = useShowMore(sleepers, 12);
  const watchers = sleepers.map(({ id }) => id).filter((id) => !unseeing.includes(id));
  const { triggered, reason } = disbelief(form.values.sight ?? 'vulgar', form.values.seenCast ?? true);
  const place = state.scenes[scene]?.name;

  return (
    <Form
      form={form}
      label="Start an Unraveling"
      className="split items-stretch"
      action={({ name, caster, potency, offstage }) =>
        actionOf(startUnraveling, ({ people, rulings }) => ({
          name: name ?? `${people[caster ?? '']?.name.concat('’s') ?? 'The'} spell`,
          total: ruled(rulings, unravelTotal),
          caster,
          potency,
          offstage,
          scene,
          watchers,
        }))
      }
      onRecorded={() => {
        setUnseeing(undefined);
        onStarted();
      }}
    >
      <Card title="A spell is seen">
        <Field {...form.field('name')} placeholder="What it is called, if anything" />
        <Field {...form.field('caster')} offer={(person) => !isSleeper(person)} />
        <Field {...form.field('potency')} quick={[1, 2, 3, 4, 5, 6]} />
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
        <RecordButton warned={triggered === 'no'}>Start unraveling</RecordButton>
      </Card>
    </Form>
  );
}

import { Plus, X } from 'lucide-react';
import * as v from 'valibot';
import { MINUTE, secondsInWords } from '@/basics/duration';
import { type Values } from '@/basics/fields';
import { counted } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { peopleIn } from '@/chronicle/people/people';
import { personRef } from '@/chronicle/references';
import { SpherePicker } from '@/rule-sets/ascension/panel/sphere-picker';
import { mayHaveArete, spheresOf } from '@/rule-sets/ascension/record/traits';
import { spheresInWords } from '@/rule-sets/ascension/rules/spheres';
import { beginRitual, ritualTime } from '@/rule-sets/challenges/record/entries';
import { planFields, type Plan } from '@/rule-sets/challenges/record/fields';
import { CONCERT_PARTS, ritualMinutes } from '@/rule-sets/challenges/rules/concert';
import { clearDrafts, useDraft } from '@/store/drafts';
import { useSelectedScene } from '@/store/selected-scene';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { numbersSchema } from '@/ui/forms/draft-lists';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { Submit } from '@/ui/forms/submit';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';
import { Card } from '@/ui/page/layout';
import { lacking } from './lacking';

const KEY = 'challenge/plan';
const seatField = v.optional(personRef('Mage'));
const seatName = (seat: number) => `seat ${seat}` as const;
const ownFields = { ...planFields, label: v.optional(planFields.label), leader: v.optional(planFields.leader) };
type Fields = typeof ownFields & Record<`seat ${number}`, typeof seatField>;

/** `onBegun` is given the plan of a concert that goes straight to its tests, with nothing recorded. */
export function PlanConcert({ onBegun }: { onBegun: (untimed?: Plan) => void }) {
  const state = useChronicle();
  const scene = useSelectedScene();
  const [seats, setSeats] = useDraft(`${KEY}/seats`, numbersSchema, [1]);
  const fields: Fields = { ...ownFields, ...Object.fromEntries(seats.map((seat) => [seatName(seat), seatField])) };
  const form = useForm(`${KEY}/form`, fields, { defaults: { vulgarity: 'coincidental', kind: 'peers', acolytes: 0 } });
  const { spheres, kind = 'peers', acolytes = 0, leader } = form.values;
  const seconds = ritualMinutes(seats.length + 1, acolytes) * MINUTE;
  const time = useResults(`${KEY}/time`, { seconds: ritualTime }, { seconds });

  const named = [leader, ...seats.map((seat) => form.values[seatName(seat)])];
  const mages = named.map((id) => state.people[id ?? '']);
  const twice = mages.find((mage, place) => mage && mages.indexOf(mage) !== place);
  const warnings = mages.flatMap((mage, place) => lacking(mage, spheres, place > 0 && kind === 'lackeys'));
  const free = peopleIn(state, scene).filter((person) => mayHaveArete(person) && !named.includes(person.id));
  const firstEmpty = seats.find((seat) => form.field(seatName(seat)).text === '');
  const receipt = {
    sums: [],
    notes: [`${counted(seats.length + acolytes, 'helper')} × 10 minutes = ${secondsInWords(seconds)}`],
    overrides: time.overrides,
  };
  const planOf = (values: Values<Fields>): Plan => ({
    ...values,
    label: values.label ?? spheresInWords(values.spheres),
    others: seats.map((seat) => ({ mage: values[seatName(seat)] })),
  });
  function skipRitual(values: Values<Fields>): undefined {
    if (!twice) onBegun(planOf(values));
  }

  return (
    <Form
      form={form}
      label="Plan a concert"
      className="split"
      action={(values) => {
        const timed = time.insist();
        if (!timed || twice || !values.leader) return undefined;
        return actionOf(beginRitual, { ...planOf(values), leader: values.leader, ...timed, receipt });
      }}
      onRecorded={() => {
        clearDrafts(KEY);
        onBegun();
      }}
    >
      <Card title="Who takes part" tight>
        <Field {...form.field('leader')} offer={mayHaveArete} />
        <div className="flex items-start justify-between gap-3">
          <Field {...form.field('kind')} segmented />
          <Field {...form.field('acolytes')} />
        </div>
        <p className="text-soft">{CONCERT_PARTS[kind]}.</p>
        {seats.map((seat, place) => (
          <div key={seat} className="flex items-start gap-1">
            <Field
              {...form.field(seatName(seat))}
              hideLabel
              label={`Mage ${place + 2}`}
              placeholder={`Mage ${place + 2}`}
              className="flex-1"
              offer={(person) => seat === firstEmpty && leader !== undefined && free.includes(person)}
              {...(twice && mages.lastIndexOf(twice) === place + 1 && { error: `${twice.name} takes part already.` })}
            />
            <Button
              look="quiet"
              icon={X}
              aria-label={`Remove mage ${place + 2}`}
              onClick={() => {
                form.set({ [seatName(seat)]: undefined });
                setSeats(seats.filter((each) => each !== seat));
              }}
            />
          </div>
        ))}
        <Button icon={Plus} className="self-start" onClick={() => setSeats([...seats, (seats.at(-1) ?? 0) + 1])}>
          Another mage
        </Button>
      </Card>
      <Card title="The ritual" tight>
        <div className="grid grid-cols-2 items-start gap-3">
          <SpherePicker {...form.field('spheres')} known={spheresOf(mages[0])} />
          <Field {...form.field('label')} placeholder="Its name" />
        </div>
        <Field {...form.field('vulgarity')} segmented hideLabel hint={acolytes > 0 && 'Acolytes are not witnesses.'} />
        <Field {...time.field('seconds')} />
        <Receipt receipt={receipt} />
        <Submit
          warnings={warnings}
          disabled={form.field('leader').text.trim() === ''}
          beside={<Button onClick={() => void form.submit(skipRitual)}>Straight to the tests</Button>}
        >
          Begin the ritual
        </Submit>
        {!leader && <p className="text-soft">Name a leader to time the ritual on their clock.</p>}
      </Card>
    </Form>
  );
}

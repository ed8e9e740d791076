import { Plus, X } from 'lucide-react';
import * as v from 'valibot';
import { actionOf } from '@/chronicle/log/write';
import { personRef } from '@/chronicle/references';
import { SpherePicker } from '@/rule-sets/ascension/panel/sphere-picker';
import { StoppedClock } from '@/rule-sets/ascension/panel/stopped-clock';
import { mayHaveArete, spheresOf } from '@/rule-sets/ascension/record/traits';
import { earlierConcerts } from '@/rule-sets/challenges/record/earlier';
import { beginRitual } from '@/rule-sets/challenges/record/entries';
import { planFields, type Plan } from '@/rule-sets/challenges/record/fields';
import { planResults, resolvePlan } from '@/rule-sets/challenges/record/resolve-plan';
import { CONCERT_PARTS } from '@/rule-sets/challenges/rules/concert';
import { clearDrafts } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { idOrStandIn, nameOrStandIn } from '@/ui/forms/field-text';
import { Foot } from '@/ui/forms/foot';
import { Form } from '@/ui/forms/form';
import { listOf } from '@/ui/forms/lists';
import { Receipt } from '@/ui/forms/receipt';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';
import { Card, Warnings } from '@/ui/page/layout';
import { EarlierSpells } from '@/ui/play/earlier-spells';

const KEY = 'challenge/plan';
const fields = {
  ...planFields,
  label: v.optional(planFields.label),
  leader: v.optional(planFields.leader),
  others: listOf({ mage: v.optional(personRef('Mage')) }),
};

interface Props {
  onBegun: () => void;
  /** Given the plan of a concert that goes straight to its tests. */
  onUntimed: (plan: Plan) => void;
}

export function PlanConcert({ onBegun, onUntimed }: Props) {
  const state = useChronicle();
  const form = useForm(KEY, fields, {
    defaults: { vulgarity: 'coincidental', kind: 'peers', acolytes: 0, others: [{ mage: undefined }] },
  });
  const calls = useOverrides(`${KEY}/time`, planResults);
  const { kind = 'peers', acolytes = 0, leader } = form.values;
  const seats = form.list('others');
  // The leader first. A seat that is left blank is a mage with no name, who still takes part.
  const named = [form.field('leader'), ...seats.rows.map((seat) => seat.field('mage'))].map((box) =>
    idOrStandIn(state, box),
  );
  const resolve = ([first, ...rest]: readonly (string | undefined)[]) =>
    resolvePlan({ ...form.values, leader: first, others: rest.map((mage) => ({ mage })) }, calls.typed, state);
  const { computed, receipt, warnings, repeated, plan } = resolve(named);
  const time = calls.over(computed);
  const firstEmpty = named.indexOf(undefined, 1) - 1;

  function skipRitual(): undefined {
    if (plan) onUntimed(plan);
  }

  return (
    <Form
      form={form}
      label="Plan a concert"
      className="one-hand split @2xl:grid-cols-2"
      action={(values) => {
        const filled = values.others.map(({ mage }) => mage);
        const { data } = resolve([values.leader, ...named.slice(1).map((seat) => seat && filled.shift())]);
        return time.ready() ? data && actionOf(beginRitual, data) : undefined;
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
        {seats.rows.map((seat, place) => (
          <div key={place} className="flex items-start gap-1">
            <Field
              {...seat.field('mage')}
              hideLabel
              label={`Mage ${place + 2}`}
              placeholder={`Mage ${place + 2}`}
              className="flex-1"
              offer={(person) =>
                place === firstEmpty && leader !== undefined && mayHaveArete(person) && !named.includes(person.id)
              }
              {...(repeated[place] && { error: `${nameOrStandIn(state, named[place + 1])} takes part already.` })}
            />
            <Button look="quiet" icon={X} aria-label={`Remove mage ${place + 2}`} onClick={() => seat.remove()} />
          </div>
        ))}
        <Button icon={Plus} className="self-start" onClick={() => seats.add()}>
          Another mage
        </Button>
      </Card>
      <Card title="The ritual" className="holds-foot" tight>
        <EarlierSpells caster={leader} spellsOf={earlierConcerts} onPick={(earlier) => form.set(earlier)} />
        <div className="grid grid-cols-2 items-start gap-3 @max-3xl:grid-cols-1">
          <SpherePicker {...form.field('spheres')} known={spheresOf(state.people[leader ?? ''])} />
          <Field {...form.field('label')} placeholder="Its name" />
        </div>
        <Field {...form.field('vulgarity')} segmented hideLabel hint={acolytes > 0 && 'Acolytes are not witnesses.'} />
        <Field {...time.field('seconds')} />
        <Receipt receipt={receipt} />
        <Foot
          gist={`It takes ${time.field('seconds').text}`}
          broken={warnings}
          above={<Warnings of={warnings} />}
          disabled={form.field('leader').text.trim() === ''}
          beside={<Button onClick={() => void form.submit(skipRitual)}>Straight to the tests</Button>}
        >
          Begin the ritual
        </Foot>
        {!named[0] && <p className="text-soft">Name a leader to time the ritual on their clock.</p>}
        {leader && <StoppedClock person={leader} />}
      </Card>
    </Form>
  );
}

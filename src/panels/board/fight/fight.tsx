import * as v from 'valibot';
import { flag } from '@/basics/fields';
import { refuse } from '@/basics/problem';
import { initiativeField, placeFighter, showOrder } from '@/chronicle/fights/entries';
import { actingIn, nextIn, placeIn, type Fight as FightState } from '@/chronicle/fights/order';
import { passOn, resolveInitiative } from '@/chronicle/fights/resolve';
import { actionOf } from '@/chronicle/log/write';
import { personRef } from '@/chronicle/references';
import type { Running } from '@/chronicle/time/agenda';
import { setClockMode } from '@/chronicle/time/scene-entries';
import { recordEntry, runAction } from '@/store/actions';
import { dice } from '@/store/dice';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Tick } from '@/ui/controls/choices';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';
import { FighterRow } from './fighter-row';

const joinFields = { person: personRef('Who joins'), initiative: v.optional(initiativeField), hidden: flag('Unseen') };

function Join({ scene, fight }: { scene: string; fight: FightState }) {
  const state = useChronicle();
  const form = useForm(`fight-join/${scene}`, joinFields, { personal: ['initiative'], newKind: 'other' });
  return (
    <Form
      form={form}
      label="Join the fight"
      className="flex flex-wrap items-start gap-2 px-1 pt-1 phone:gap-y-0 phone:px-0"
      action={({ person, initiative, hidden }) =>
        placeIn(fight, person) >= 0
          ? () => refuse('fighting', `${state.people[person]?.name} is in the fight already.`)
          : actionOf(placeFighter, { scene, hidden, ...resolveInitiative(state, person, initiative, dice) })
      }
    >
      <Field
        {...form.field('person')}
        hideLabel
        placeholder="Who joins"
        className="w-56 phone:w-auto phone:flex-1 phone:basis-28"
      />
      <Field {...form.field('initiative')} label="Their initiative" hideLabel placeholder="Draw" />
      <Button type="submit">Join</Button>
      {fight.shown && <Field {...form.field('hidden')} className="mt-1" />}
      <Tick
        className="mt-1 ml-auto touch:mt-0 phone:ml-0"
        checked={fight.shown === true}
        onChange={(shown) => void recordEntry(showOrder, { scene, shown })}
      >
        Order on the second screen
      </Tick>
    </Form>
  );
}

interface Props {
  scene: string;
  fight: FightState;
  byBearer: ReadonlyMap<string, readonly Running[]>;
}

export function Fight({ scene, fight, byBearer }: Props) {
  const state = useChronicle();
  const [acting, next] = [actingIn(state, scene), nextIn(state, scene)];
  return (
    <fieldset aria-label="Fight" disabled={state.night.ended} className="flex flex-col gap-1 border-t py-2">
      <div className="flex items-center gap-2 phone:flex-wrap phone:gap-y-1 phone:pb-1">
        <p aria-live="polite" className="mr-auto min-w-0 truncate text-lg phone:basis-full">
          <span className="text-soft">Turn {(state.scenes[scene]?.turns ?? 0) + 1}</span>{' '}
          <span>{acting ? `${state.people[acting]?.name} acts` : 'Nobody is standing'}</span>
        </p>
        <Button
          look="quiet"
          className="shrink-0 phone:mr-auto phone:-ml-2"
          onClick={() => void recordEntry(setClockMode, { scene, mode: 'live' })}
        >
          End the fight
        </Button>
        <Button disabled={!next} onClick={() => void runAction(passOn(scene, true))}>
          Hold
        </Button>
        <Button look="primary" className="w-32 shrink-0" disabled={!next} onClick={() => void runAction(passOn(scene))}>
          Next fighter
        </Button>
      </div>
      <ol aria-label="Order">
        {fight.order.map((fighter) => (
          <FighterRow
            key={fighter.person}
            {...{ scene, fighter }}
            standing={fighter.person === acting ? 'Now' : fighter.person === next?.person ? 'Next' : undefined}
            running={byBearer.get(fighter.person) ?? []}
          />
        ))}
      </ol>
      <Join {...{ scene, fight }} />
    </fieldset>
  );
}

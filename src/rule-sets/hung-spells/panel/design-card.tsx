import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { ruled } from '@/basics/rulings';
import { SpherePicker } from '@/rule-sets/ascension/panel/sphere-picker';
import { mayHaveArete } from '@/rule-sets/ascension/record/traits';
import type { Review } from '@/rule-sets/hung-spells/record/design';
import { hangSenses } from '@/rule-sets/hung-spells/rules/rulings';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Disclosure } from '@/ui/controls/disclosure';
import { Field } from '@/ui/forms/field';
import { PlaceField } from './place-field';
import type { DesignState } from './use-design';

interface Props {
  design: DesignState;
  review: Review;
}

function Triggers({ design: { form }, review: { known } }: Props) {
  const strict = ruled(useChronicle().rulings, hangSenses) === 'strict';
  return form.list('triggers').rows.map((row, index) => {
    const later = index > 0;
    const name = `Trigger ${index + 1}`;
    return (
      <div key={index} className="col-span-6 grid grid-cols-subgrid gap-y-2 @max-3xl:*:col-span-full">
        <div className="col-span-4 flex items-start gap-2">
          {later && (
            <Field
              {...row.field('join')}
              label={`Join of trigger ${index + 1}`}
              hideLabel
              segmented
              className="shrink-0"
            />
          )}
          <Field
            {...row.field('words')}
            label={later ? name : 'Trigger if'}
            hideLabel={later}
            className="grow"
            placeholder={later ? 'Or leave it blank' : 'In the player’s own words'}
          />
        </div>
        <div className="col-span-2 flex items-start">
          <SpherePicker
            {...row.field('needs')}
            label={later ? `${name} sensed by` : undefined}
            hideLabel={later}
            known={known}
            className="grow [&>[tabindex]]:right-0"
            placeholder={strict ? 'A Sphere' : 'Plain senses'}
          />
          {later && (
            <Button
              look="quiet"
              icon={X}
              className="px-1"
              aria-label={`Remove trigger ${index + 1}`}
              onClick={() => row.remove()}
            />
          )}
        </div>
      </div>
    );
  });
}

/** What the players decide about a spell. `again` stands under the caster, and `children` go with the rarer inputs. */
export function DesignCard({ design, review, again, children }: Props & { again?: ReactNode; children?: ReactNode }) {
  const { form } = design;
  const { notes, openSpace, arete } = form.values;
  return (
    <section
      aria-label="The spell"
      className="card grid grid-cols-6 content-start gap-x-3 gap-y-2 @max-3xl:*:col-span-full"
    >
      <Field {...form.field('name')} className="col-span-3" placeholder="Fire ward" />
      <SpherePicker {...form.field('spheres')} className="col-span-3" known={review.known} />
      <Field {...form.field('caster')} className="col-span-4" offer={mayHaveArete} />
      <div className="col-span-2 flex flex-wrap items-start gap-x-2 has-[p,button]:*:basis-full has-[p,button]:*:last:mt-0">
        <Field
          {...form.field('arete')}
          className="flex-1 basis-12"
          hint={arete !== undefined && review.arete !== arete && `The group’s is ${review.arete}`}
        />
        <Field {...form.field('vulgar')} className="mt-7.5 shrink-0 touch:mt-6.5" />
      </div>
      {again}
      {form.list('helpers').rows.map((row, index) => (
        <Field key={index} {...row.field('helper')} label={`Fellow caster ${index + 1}`} className="col-span-3" />
      ))}
      <Field {...form.field('effect')} className="col-span-6" placeholder="What it does when it goes off" />
      <Field {...form.field('anchor')} className="col-span-2" placeholder="A bare spot" />
      <PlaceField {...form.field('place')} className="col-span-2" placeholder="Crypt stair" />
      <Field {...form.field('carrier')} className="col-span-2" placeholder="Nobody" />
      {form.field('carrier').text !== '' && (
        <Field {...form.field('planted')} className="col-span-6 justify-self-end" />
      )}
      <Triggers design={design} review={review} />
      <p className="col-span-6 -mt-1 text-soft">Life 1 senses one person, Mind 2 intent, Forces 1 a current.</p>
      <div className="col-span-6 flex flex-wrap items-center gap-x-1">
        <Field {...form.field('tamperSwitch')} className="mr-auto" />
        <Button look="quiet" icon={Plus} onClick={() => form.list('triggers').add()}>
          Another trigger
        </Button>
        <Button look="quiet" icon={Plus} onClick={() => form.list('helpers').add()}>
          Another caster
        </Button>
      </div>
      <div className="col-span-6">
        <Disclosure
          title="More"
          summary={[notes && 'notes', openSpace && 'open place'].filter(Boolean).join(', ')}
          faulty={form.field('notes').error !== undefined}
        >
          <Field {...form.field('notes')} placeholder="Only on your copy of the card" />
          <Field {...form.field('openSpace')} />
          {children}
        </Disclosure>
      </div>
    </section>
  );
}

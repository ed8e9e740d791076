import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { range } from '@/basics/numbers';
import { ruled } from '@/basics/rulings';
import { SpherePicker } from '@/rule-sets/ascension/panel/sphere-picker';
import { mayHaveArete } from '@/rule-sets/ascension/record/traits';
import { hangSenses } from '@/rule-sets/hung-spells/rules/rulings';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Disclosure } from '@/ui/controls/disclosure';
import { Field } from '@/ui/forms/field';
import type { DesignState } from './use-design';

function TriggerRow({ design: { form, known }, row }: { design: DesignState; row: number }) {
  const strict = ruled(useChronicle().rulings, hangSenses) === 'strict';
  const join = form.field(`join${row}`);
  const later = row > 0;
  return (
    <>
      <div className="col-span-4 flex items-start gap-2">
        {later && (
          <Field
            {...join}
            text={join.text || 'or'}
            label={`Join of trigger ${row + 1}`}
            hideLabel
            segmented
            className="shrink-0"
          />
        )}
        <Field
          {...form.field(`words${row}`)}
          label={later ? `Trigger ${row + 1}` : 'Trigger if'}
          hideLabel={later}
          className="grow"
          placeholder={later ? 'Or leave it blank' : 'In the player’s own words'}
        />
      </div>
      <SpherePicker
        {...form.field(`needs${row}`)}
        label={later ? `Trigger ${row + 1} sensed by` : undefined}
        hideLabel={later}
        known={known}
        className="col-span-2 [&>[tabindex]]:right-0"
        placeholder={strict ? 'A Sphere' : 'Plain senses'}
      />
    </>
  );
}

/** What the players decide about a spell. `children` go with its rarer inputs. */
export function DesignCard({ design, children }: { design: DesignState; children?: ReactNode }) {
  const { form, counts, known, arete, addRow } = design;
  const { notes, openSpace, planted } = form.values;
  return (
    <section aria-label="The spell" className="card grid grid-cols-6 content-start gap-x-3 gap-y-2">
      <Field {...form.field('name')} className="col-span-3" placeholder="Fire ward" />
      <SpherePicker {...form.field('spheres')} className="col-span-3" known={known} />
      <Field {...form.field('caster')} className="col-span-4" offer={mayHaveArete} />
      <div className="col-span-2 flex flex-wrap items-start gap-x-2 has-[p,button]:*:basis-full has-[p,button]:*:last:mt-0">
        <Field
          {...form.field('arete')}
          className="flex-1 basis-12"
          hint={form.values.arete !== undefined && arete !== form.values.arete && `The group’s is ${arete}`}
        />
        <Field {...form.field('vulgar')} className="mt-7.5 shrink-0" />
      </div>
      {range(0, counts.helpers - 1).map((row) => (
        <Field key={row} {...form.field(`helper${row}`)} label={`Fellow caster ${row + 1}`} className="col-span-3" />
      ))}
      <Field {...form.field('effect')} className="col-span-6" placeholder="What it does when it goes off" />
      <Field {...form.field('anchor')} className="col-span-2" placeholder="A bare spot" />
      <Field {...form.field('place')} className="col-span-2" placeholder="Crypt stair" />
      <Field {...form.field('carrier')} className="col-span-2" placeholder="Nobody" />
      {range(0, counts.triggers - 1).map((row) => (
        <TriggerRow key={row} design={design} row={row} />
      ))}
      <p className="col-span-6 -mt-1 text-soft">Life 1 senses one person, Mind 2 intent, Forces 1 a current.</p>
      <div className="col-span-6 flex flex-wrap items-center gap-x-1">
        <Field {...form.field('tamperSwitch')} className="mr-auto" />
        <Button look="quiet" icon={Plus} onClick={() => addRow('triggers')}>
          Another trigger
        </Button>
        <Button look="quiet" icon={Plus} onClick={() => addRow('helpers')}>
          Another caster
        </Button>
      </div>
      <div className="col-span-6">
        <Disclosure
          title="More"
          summary={[notes && 'notes', openSpace && 'open place', planted && 'planted'].filter(Boolean).join(', ')}
          faulty={form.field('notes').error !== undefined}
        >
          <Field {...form.field('notes')} placeholder="Only on your copy of the card" />
          <Field {...form.field('openSpace')} />
          <Field {...form.field('planted')} />
          {children}
        </Disclosure>
      </div>
    </section>
  );
}

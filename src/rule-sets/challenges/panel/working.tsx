import { bearerOf } from '@/chronicle/state';
import type { Sphere } from '@/rule-sets/ascension/rules/spheres';
import type { aimFields, mannerFields } from '@/rule-sets/challenges/record/fields';
import { amountInWords, type power } from '@/rule-sets/challenges/rules/power';
import { PARADOX_GAUNTLET } from '@/rule-sets/challenges/rules/reach';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { type Binding } from '@/ui/forms/binding';
import { Field } from '@/ui/forms/field';
import type { Form } from '@/ui/forms/use-form';
import { Figures } from '@/ui/page/figures';
import { BearerMenu } from '@/ui/play/bearer-menu';
import type { Working } from './use-working';

interface Manner {
  field(name: keyof typeof mannerFields): Binding;
  values: { sphere?: Sphere };
}

/** What adjusts a row of the power table. They stand in a grid of two columns. */
export function MannerFields({ form }: { form: Manner }) {
  return (
    <>
      <Field {...form.field('sphere')} />
      <Field {...form.field('attack')} />
      {form.values.sphere === 'mind' && (
        <Field
          {...form.field('judgement')}
          className="col-span-2"
          hint="To shake it off, an aware target spends a Willpower, or pits Willpower against Arete with nothing bid."
        />
      )}
      <Field {...form.field('immediate')} className="col-span-2" hint="(healing, lead to gold)" />
    </>
  );
}

export function AimFields({ form }: { form: Form<typeof aimFields> }) {
  return (
    <>
      <Field {...form.field('place')} />
      <Field {...form.field('link')} />
      <Field {...form.field('gauntlet')} hint={form.values.gauntlet === PARADOX_GAUNTLET && 'A Paradox Gauntlet'} />
      <Field {...form.field('years')} />
    </>
  );
}

export function WorkingFields({ working: { details, aim, does, bearers, chooseBearer } }: { working: Working }) {
  const state = useChronicle();
  const [bearer] = bearers;
  return (
    <div className="grid grid-cols-2 items-start gap-x-3 gap-y-2">
      <Field {...details.field('label')} placeholder="Its name" />
      {bearer && bearers.length === 1 && bearerOf(state, bearer) ? (
        <BearerMenu label="Timer on" value={bearer} onChange={chooseBearer} />
      ) : (
        <p className="below-labels text-soft">Timer on {bearers.length > 1 ? 'each target' : 'the new name'}</p>
      )}
      <MannerFields form={details} />
      <AimFields form={aim} />
      {does && (
        <p className="col-span-2 text-soft">
          Place: {does.place}
          <br />
          Or link: {does.link}
          <br />
          Gauntlet: {does.gauntlet}
          <br />
          Time: {does.time}
        </p>
      )}
    </div>
  );
}

/** A rating's row of the power table, adjusted. */
export function PowerTiles({ does }: { does: ReturnType<typeof power> }) {
  const damage = does.aggravated
    ? { Aggravated: <span className="text-bad">{does.damage}</span> }
    : { Damage: does.damage };
  return (
    <Figures
      many
      of={{
        ...damage,
        Healing: does.healing,
        People: does.people,
        'Radius, ft': amountInWords(does.radiusFeet),
        'Cubic ft': amountInWords(does.cubicFeet),
        Pounds: amountInWords(does.pounds),
      }}
    />
  );
}

/** Whether it wounds or heals its targets. */
export function WoundFields({ working: { details } }: { working: Working }) {
  const { deed } = details.values;
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
      <Field {...details.field('deed')} segmented hideLabel />
      {deed === 'heal' && <Field {...details.field('heals')} hideLabel />}
      {deed !== 'none' && <Field {...details.field('split')} />}
    </div>
  );
}

/** The rating and duration, to be overridden. */
export function TimerFields({ working: { details, results } }: { working: Working }) {
  const instant = (
    <Button className="px-2" onClick={() => results.field('duration').onText('instant')}>
      Instant
    </Button>
  );
  return (
    <div className="flex items-start gap-2">
      <Field {...results.field('rating')} className="w-16 has-[p,button]:w-28" />
      {details.values.immediate ? (
        <p className="flex-1 self-center">Permanent, with no timer</p>
      ) : (
        <Field {...results.field('duration')} className="flex-1" beside={instant} />
      )}
    </div>
  );
}

import { isSorcerer } from '@/rule-sets/sorcery/record/traits';
import { Field } from '@/ui/forms/field';
import { Receipt } from '@/ui/forms/receipt';
import type { CastState } from './use-cast';

/** Who casts what, and so how many cards they draw. */
export function SpellInputs({ cast: { form, sizeForm, drawReceipt, targets } }: { cast: CastState }) {
  const { cost = 0, maxCost = cost } = form.values;
  return (
    <section aria-label="The spell" className="card-tight">
      <Field {...form.field('sorcerer')} offer={isSorcerer} />
      <div className="flex items-start gap-2">
        <Field {...form.field('rank')} className="flex-1" />
        <Field {...form.field('extraPower')} className="w-32" />
      </div>
      <div className="flex items-start gap-2">
        <Field {...form.field('spell')} className="flex-1" placeholder="Its name" />
        <Field {...form.field('spellRank')} className="w-32" />
      </div>
      <div className="flex items-start gap-2">
        <Field {...form.field('cost')} className="w-18" />
        <Field {...form.field('maxCost')} className="w-20" placeholder="same" />
        <Field {...form.field('lasts')} className="flex-1" />
      </div>
      {maxCost < cost && <p className="text-soft">Max cost is under the cost, so it is ignored.</p>}
      <Field {...form.field('known')} />
      {targets.map((name, index) => (
        <Field
          key={name}
          {...form.field(name)}
          hideLabel
          label={index === 0 ? 'Target' : `Target ${index + 1}`}
          placeholder={index === 0 ? 'Target, if not the sorcerer' : `Target ${index + 1}, by a bonus`}
          newKind="other"
        />
      ))}
      <div className="flex items-start gap-3 border-t pt-2">
        <Field {...sizeForm.field('size')} className="w-16 shrink-0" />
        <Receipt receipt={drawReceipt} />
      </div>
    </section>
  );
}

import { earlierSpells } from '@/rule-sets/sorcery/record/earlier';
import { isSorcerer } from '@/rule-sets/sorcery/record/traits';
import { countOf } from '@/rule-sets/sorcery/rules/cast';
import { Field } from '@/ui/forms/field';
import { Receipt } from '@/ui/forms/receipt';
import { EarlierSpells } from '@/ui/play/earlier-spells';
import type { CastState } from './use-cast';

/** Who casts what, and so how many cards they draw. */
export function SpellInputs({ cast: { form, results, drawReceipt, repeat, added, bonuses } }: { cast: CastState }) {
  const { cost = 0, maxCost = cost } = form.values;
  return (
    <section aria-label="The spell" className="card-tight">
      <Field {...form.field('sorcerer')} offer={isSorcerer} />
      <EarlierSpells caster={form.values.sorcerer} spellsOf={earlierSpells} onPick={repeat} />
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
      <Field {...form.field('target')} hideLabel placeholder="Target, if not the sorcerer" newKind="other" />
      {added.map((row, place) => (
        <Field
          key={place}
          {...row.field('person')}
          hideLabel
          label={`Target ${place + 2}`}
          placeholder={`Target ${place + 2}, or its bonus is lost`}
          newKind="other"
        />
      ))}
      {added.length > countOf(bonuses, 'target') && (
        <p className="text-soft">An added target counts only with a bonus, on a spell that works.</p>
      )}
      <div className="flex items-start gap-3 border-t pt-2">
        <Field {...results.field('size')} className="w-16 shrink-0" />
        <Receipt receipt={drawReceipt} />
      </div>
    </section>
  );
}

import { range } from '@/basics/numbers';
import { signed } from '@/basics/words';
import { MODIFIER_IDS, MODIFIERS, type ModifierId } from '@/rule-sets/dusk/rules/difficulty';
import { modifiersOf } from '@/rule-sets/dusk/rules/plan';
import { Segmented, Tick } from '@/ui/controls/choices';
import { Disclosure } from '@/ui/controls/disclosure';
import { Field } from '@/ui/forms/field';
import type { Cast } from './use-cast';

export function Modifiers({ cast: { form, resolved } }: { cast: Cast }) {
  const own = form.field('ownModifier');
  const modifier = (id: ModifierId) => {
    const { label, most, fixed } = MODIFIERS[id];
    const { onText } = form.field(id);
    const text = String(resolved.plan[id] || '');
    const grades = range(1, 3).map((grade) => grade * Math.sign(most));
    return (
      <div key={id}>
        <Tick checked={text !== ''} onChange={(on) => onText(on ? String(fixed ? most : Math.sign(most)) : '0')}>
          {label} {fixed && Math.abs(most) > 1 && <span className="text-soft">{signed(most)}</span>}
        </Tick>
        {!fixed && text !== '' && (
          <Segmented
            label={`${label}, by`}
            hideLabel
            className="mb-1 ml-7 compact:ml-0"
            options={grades.map((grade) => ({ value: String(grade), label: signed(grade) }))}
            value={text}
            onChange={onText}
          />
        )}
      </div>
    );
  };
  return (
    <Disclosure
      title="Modifiers"
      summary={modifiersOf(resolved.plan)
        .map(({ value }) => signed(value))
        .join(' ')}
      faulty={own.error !== undefined}
    >
      <div className="flex flex-wrap justify-between gap-x-2 compact:grid compact:grid-cols-2">
        {[-1, 1].map((sign) => (
          <fieldset key={sign}>
            <legend className="text-soft">
              {sign < 0 ? 'Easier' : 'Harder'}, {signed(sign)} each
            </legend>
            {MODIFIER_IDS.filter((id) => Math.sign(MODIFIERS[id].most) === sign).map(modifier)}
          </fieldset>
        ))}
      </div>
      <Field {...own} placeholder="+1" />
    </Disclosure>
  );
}

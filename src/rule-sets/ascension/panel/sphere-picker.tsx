import { ChevronDown } from 'lucide-react';
import type { ComponentProps } from 'react';
import { specOf } from '@/basics/fields';
import { range } from '@/basics/numbers';
import { capitalised } from '@/basics/words';
import { parseSpheres, SPHERES, spheresInWords, type Sphere, type Spheres } from '@/rule-sets/ascension/rules/spheres';
import { Button } from '@/ui/controls/button';
import { Popover } from '@/ui/controls/popover';
import { Field } from '@/ui/forms/field';

interface Props extends ComponentProps<typeof Field> {
  /** The mage's own Spheres. Dots past them are drawn dashed, and can still be picked. */
  known?: Spheres;
}

/** For a `spheresField`: typed as "Forces 3, Prime 2" or "f3 p2", or dotted in as on a character sheet. */
export function SpherePicker({ known, ...field }: Props) {
  const read = parseSpheres(field.text);
  const chosen = read.ok ? read.value : {};
  const label = field.label ?? specOf(field.schema).label;

  function pick(sphere: Sphere, level: number) {
    field.onText(spheresInWords({ ...chosen, [sphere]: chosen[sphere] === level ? 0 : level }));
  }
  const dot = (sphere: Sphere, level: number) => {
    const lacking = known !== undefined && (known[sphere] ?? 0) < level;
    const filled = level <= (chosen[sphere] ?? 0);
    return (
      <button
        key={level}
        type="button"
        className="group grid size-7 touch:size-11 place-items-center rounded-full"
        aria-label={`${capitalised(sphere)} ${level}${lacking ? ', not on the sheet' : ''}`}
        aria-pressed={chosen[sphere] === level}
        onClick={() => pick(sphere, level)}
      >
        <span
          className={`size-4 touch:size-6 rounded-full border-2 group-hover:scale-125 ${lacking ? 'border-dotted border-edge' : 'border-thread'} ${filled ? 'bg-thread' : ''}`}
        />
      </button>
    );
  };

  const opener = <Button icon={ChevronDown} className="shrink-0 px-2" aria-label={`${label}: pick the dots`} />;
  return (
    <Field
      placeholder="Forces 3, Prime 2"
      {...field}
      beside={
        <Popover label="Dots" opener={opener}>
          {SPHERES.map((sphere) => (
            <div key={sphere} className="flex items-center">
              <span className={`w-32 phone:w-20 phone:truncate ${chosen[sphere] ? '' : 'text-soft'}`}>
                {capitalised(sphere)}
              </span>
              {range(1, 5).map((level) => dot(sphere, level))}
            </div>
          ))}
        </Popover>
      }
    />
  );
}

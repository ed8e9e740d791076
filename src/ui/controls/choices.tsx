import { useId, type KeyboardEvent, type ReactNode } from 'react';
import { keyOf } from './keys';

interface SegmentedProps<T extends string> {
  label: string;
  hideLabel?: boolean;
  options: readonly { value: T; label: ReactNode }[];
  value: string | undefined;
  onChange: (value: T) => void;
  /** Choosing records an entry, so the arrows only move the focus, and Space or Enter chooses. */
  records?: boolean;
  className?: string;
}

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function moveWithoutChoosing(event: KeyboardEvent<HTMLFieldSetElement>): void {
  const radios = [...event.currentTarget.querySelectorAll('input')];
  const place = radios.findIndex((radio) => radio === event.target);
  const step = STEPS[event.key];
  if (keyOf(event) === 'Enter') radios[place]?.click();
  if (step === undefined) return;
  event.preventDefault();
  radios.at((place + step) % radios.length)?.focus();
}

/** One of a few, each a single click away. */
export function Segmented<T extends string>({
  label,
  hideLabel,
  options,
  value,
  onChange,
  records,
  className,
}: SegmentedProps<T>) {
  const name = useId();
  return (
    <fieldset className={className} onKeyDown={records ? moveWithoutChoosing : undefined}>
      <legend className={hideLabel ? 'sr-only' : 'mb-1 text-soft'}>{label}</legend>
      <div className="inline-flex phone:flex flex-wrap gap-0.5 rounded-lg border bg-well p-0.5">
        {options.map((option) => (
          <label
            key={option.value}
            className="relative flex min-h-7.5 min-w-8 items-center justify-center gap-1.5 rounded-md px-2.5 text-soft outline-thread hover:text-ink has-checked:bg-chosen has-checked:text-ink has-checked:marked has-focus-visible:outline-2 has-focus-visible:outline-offset-2 touch:min-h-11 touch:min-w-11 touch:grow"
          >
            <input
              type="radio"
              name={name}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface TickProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
  className?: string;
}

export function Tick({ checked, onChange, children, className = '' }: TickProps) {
  return (
    <label className={`flex min-h-7 cursor-pointer items-start gap-2 py-0.5 touch:min-h-11 touch:py-2.5 ${className}`}>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      <span className="min-w-0 pt-px">{children}</span>
    </label>
  );
}

/** The list with one item ticked or unticked. */
export const toggled = <T,>(list: readonly T[], item: T, on = !list.includes(item)): T[] => [
  ...list.filter((each) => each !== item),
  ...(on ? [item] : []),
];

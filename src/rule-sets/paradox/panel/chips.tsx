import type { ReactNode } from 'react';
import { Chip } from '@/ui/controls/button';
import { useShowMore } from '@/ui/controls/show-more';

interface Props<T> {
  label: string;
  hideLabel?: boolean;
  items: readonly T[];
  words: (item: T) => ReactNode;
  isOn: (item: T) => boolean;
  onPick: (item: T) => void;
}

/** A row of things to pick, each a click away. */
export function Chips<T>({ label, hideLabel, items, words, isOn, onPick }: Props<T>) {
  const [shown, more] = useShowMore(items, 12);
  if (items.length === 0) return null;
  return (
    <fieldset>
      <legend className={hideLabel ? 'sr-only' : 'mb-1 text-soft'}>{label}</legend>
      <div className="flex flex-wrap items-center gap-1">
        {shown.map((item, index) => (
          <Chip key={index} aria-pressed={isOn(item)} onClick={() => onPick(item)}>
            {words(item)}
          </Chip>
        ))}
        {more}
      </div>
    </fieldset>
  );
}

import { Select } from '@base-ui/react/select';
import { Check } from 'lucide-react';
import { useId, useState, type KeyboardEvent } from 'react';
import type { Option } from '@/basics/fields';
import { keyOf } from './keys';

interface Props {
  label: string;
  options: readonly Option[];
  value: string;
  /** Called on a click, Enter or Space on another option, and never for moving among them. */
  onChoose: (value: string) => void;
}

/** Drawn with borders, since an icon in every row is slow. */
const ARROW =
  'after:absolute after:top-3 touch:after:top-4 after:right-2 after:size-1.5 after:rotate-45 after:border-r-2 after:border-b-2 after:border-soft';

/**
 * A menu for a table's cell. Closed, it is one plain button, so that a table of them is quick to draw and every letter
 * goes to the shortcuts. The library's own trigger would choose by those letters.
 */
export function CellMenu({ label, options, value, onChoose }: Props) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const id = useId();

  function close() {
    anchor?.focus({ preventScroll: true });
    setAnchor(undefined);
  }
  function openOnAltDown(event: KeyboardEvent<HTMLElement>) {
    if (keyOf(event) === 'Alt+ArrowDown') setAnchor(event.currentTarget);
  }

  return (
    <>
      <button
        type="button"
        role="combobox"
        aria-label={label}
        aria-expanded={anchor !== undefined}
        aria-controls={anchor && id}
        className={`input input-in-place relative pr-5 text-left aria-expanded:border-thread ${ARROW} ${value ? '' : 'text-soft'}`}
        onClick={({ currentTarget }) => setAnchor(anchor ? undefined : currentTarget)}
        onKeyDown={openOnAltDown}
      >
        {options.find((option) => option.value === value)?.label ?? '–'}
      </button>
      {anchor && (
        <Select.Root
          open
          modal={false}
          value={value}
          onValueChange={(chosen) => chosen !== null && chosen !== value && onChoose(chosen)}
          onOpenChange={(_, { reason, event }) => {
            if (reason !== 'outside-press' && reason !== 'focus-out') close();
            // A press on the button is left to its click, which would otherwise open the menu again.
            else if (!event.composedPath().includes(anchor)) setAnchor(undefined);
          }}
        >
          <Select.Portal>
            <Select.Positioner
              anchor={anchor}
              align="start"
              sideOffset={2}
              alignItemWithTrigger={false}
              className="z-30"
            >
              <Select.Popup
                id={id}
                aria-label={label}
                finalFocus={false}
                className="max-h-(--available-height) max-w-80 min-w-(--anchor-width) overflow-y-auto rounded-lg border border-edge bg-card p-1 floating outline-none"
                onKeyDown={({ key }) => key === 'Tab' && close()}
              >
                {options.map((option) => (
                  <Select.Item
                    key={option.value}
                    value={option.value}
                    className="flex min-h-9 cursor-pointer items-center justify-between gap-3 rounded-md px-2 outline-none data-highlighted:bg-chosen data-highlighted:marked touch:min-h-11"
                  >
                    <Select.ItemText className="min-w-0">{option.label}</Select.ItemText>
                    <Select.ItemIndicator>
                      <Check className="text-thread" />
                    </Select.ItemIndicator>
                  </Select.Item>
                ))}
              </Select.Popup>
            </Select.Positioner>
          </Select.Portal>
        </Select.Root>
      )}
    </>
  );
}

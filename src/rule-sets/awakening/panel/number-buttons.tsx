import { useId, useRef, useState, type KeyboardEvent } from 'react';
import { specOf } from '@/basics/fields';
import { range } from '@/basics/numbers';
import { Button } from '@/ui/controls/button';
import { digitOf, isTextBox, keyOf } from '@/ui/controls/keys';
import type { Binding } from '@/ui/forms/binding';
import { Refusal } from '@/ui/page/layout';

const MOST_BUTTONS = 5;
const STEPS: Record<string, number> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/** Presses the button for a number, if there is one within `part`. */
export function pressNumber(part: Element, number: number | undefined): void {
  const button = part.querySelector<HTMLElement>(`button[data-number="${number}"]`);
  button?.focus();
  button?.click();
}

/** A small number, by a click or a digit. One that may pass the last button has a box for the rest. */
export function NumberButtons({ schema, text, onText, error, suggestion }: Binding) {
  const { label, bounds: [least, most] = [1, MOST_BUTTONS] } = specOf(schema);
  const numbers = range(least, Math.min(most, least + MOST_BUTTONS - 1));
  const chosen = numbers.find((number) => String(number) === text.trim());
  const [typing, setTyping] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  const id = useId();
  const message = typing && text === '' ? undefined : error;
  const described = { 'aria-describedby': message ? id : undefined };

  function onKeyDown(press: KeyboardEvent<HTMLFieldSetElement>) {
    if (isTextBox(press.target) || !(press.target instanceof HTMLElement) || !press.target.dataset.number) return;
    const [key, digit] = [keyOf(press), digitOf(press)];
    const step = STEPS[key];
    if (key === 'Enter' && chosen !== undefined) press.currentTarget.form?.requestSubmit();
    else if (step) pressNumber(press.currentTarget, Number(press.target.dataset.number) + step);
    else if (digit === undefined) return;
    else if (!box.current) pressNumber(press.currentTarget, digit);
    else {
      // A second digit may follow.
      setTyping(true);
      box.current.focus();
      onText(String(digit));
    }
    press.preventDefault();
  }

  return (
    <fieldset className="w-min" onKeyDown={onKeyDown}>
      <legend className="mb-1 text-soft">{label}</legend>
      <div className="flex gap-1">
        {numbers.map((number) => (
          <Button
            key={number}
            className="w-9 shrink-0 px-0 touch:w-11"
            data-number={number}
            tabIndex={number === (chosen ?? least) ? 0 : -1}
            aria-label={`${label} ${number}`}
            aria-pressed={number === chosen}
            {...described}
            onClick={() => onText(String(number))}
          >
            {number}
          </Button>
        ))}
        {most >= least + MOST_BUTTONS && (
          <input
            ref={box}
            className={`input w-11 shrink-0 px-0 text-center tabular-nums ${chosen === undefined && !error ? 'border-thread bg-chosen' : ''}`}
            aria-label={label}
            aria-invalid={message ? true : undefined}
            {...described}
            autoComplete="off"
            inputMode="numeric"
            placeholder={`${least + MOST_BUTTONS}+`}
            value={chosen === undefined || typing ? text : ''}
            onChange={(event) => {
              setTyping(true);
              onText(event.target.value);
            }}
            onBlur={() => setTyping(false)}
          />
        )}
      </div>
      {suggestion && (
        <button type="button" className="link mt-1 min-h-6 touch:min-h-11" onClick={suggestion.take}>
          {suggestion.words}
        </button>
      )}
      {message && <Refusal id={id}>{message}</Refusal>}
    </fieldset>
  );
}

import { Diff } from 'lucide-react';
import { useId, useState, type ChangeEvent, type ComponentProps, type ReactNode } from 'react';
import { specOf, type Option } from '@/basics/fields';
import type { Person } from '@/chronicle/state';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Segmented, Tick } from '@/ui/controls/choices';
import { Refusal } from '@/ui/page/layout';
import type { Binding } from './binding';
import { PersonPicker } from './person-picker';

interface Props extends Binding {
  label?: string;
  hideLabel?: boolean;
  hint?: ReactNode;
  placeholder?: string;
  /** Shows a choice as a row of buttons, not a menu. */
  segmented?: boolean;
  /** Numbers to offer as buttons beside the box. */
  quick?: readonly number[];
  /** It takes several numbers. A phone's number pad has no space, so its decimal key types one. */
  several?: boolean;
  /** For a person: who in the scene is offered a click away. */
  offer?: (person: Person) => boolean;
  /** Stands to the right of the box, such as "Roll for me". */
  beside?: ReactNode;
  className?: string;
  input?: Pick<ComponentProps<'input'>, 'autoFocus' | 'className' | 'onKeyDown' | 'aria-label'>;
  /** Called after each change, for what must change with it. */
  onTyped?: (text: string) => void;
  onBlur?: () => void;
}

function Menu({
  options,
  blank,
  ...select
}: ComponentProps<'select'> & { options: readonly Option[]; blank: boolean }) {
  return (
    <select {...select}>
      {(blank || !options.some(({ value }) => value === select.value)) && <option value="">–</option>}
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

function SceneMenu(select: ComponentProps<'select'> & { blank: boolean }) {
  const scenes = useSkein((skein) => skein.present.scenes);
  return <Menu {...select} options={Object.values(scenes).map(({ id, name }) => ({ value: id, label: name }))} />;
}

function spaced({ target: { value }, nativeEvent }: ChangeEvent<HTMLInputElement>): string {
  const key = nativeEvent instanceof InputEvent ? nativeEvent.data : null;
  return key === '.' ? value.replace(key, ' ') : value;
}

const negated = (text: string): string =>
  /^\s*[-−]/.test(text) ? text.replace(/[-−]/, '') : `−${text.replace('+', '').trim()}`;

/** Any field, drawn as its kind asks, with its label and its message. */
export function Field(props: Props) {
  const { schema, text, error, insist, suggestion, hideLabel, hint, quick, beside, className = '' } = props;
  const { control, options = [], bounds, label: ownLabel } = specOf(schema);
  const label = props.label ?? ownLabel;
  const id = useId();
  const [typing, setTyping] = useState(false);
  function onText(typed: string) {
    props.onText(typed);
    props.onTyped?.(typed);
  }
  // Half a duration is not yet a mistake, but no number gets better by being longer.
  const message = error && (insist || (text.trim() !== '' && (!typing || control === 'number'))) ? error : undefined;

  if (control === 'flag') {
    return (
      <Tick className={className} checked={text !== ''} onChange={(on) => onText(on ? 'yes' : '')}>
        {label} {hint && <span className="text-soft">{hint}</span>}
      </Tick>
    );
  }
  if (props.segmented) {
    return (
      <div className={className}>
        <Segmented label={label} hideLabel={hideLabel} options={options} value={text} onChange={onText} />
        {hint && <p className="mt-1 text-soft">{hint}</p>}
        {message && <Refusal>{message}</Refusal>}
      </div>
    );
  }

  const shared = {
    id,
    className: `input ${props.input?.className ?? (control === 'number' ? 'max-w-20 tabular-nums' : '')}`,
    autoComplete: 'off',
    // Names, Spheres and cards are in no dictionary.
    autoCorrect: control === 'long-text' ? undefined : 'off',
    autoFocus: props.input?.autoFocus,
    'aria-label': props.input?.['aria-label'] ?? (hideLabel ? label : undefined),
    'aria-invalid': message ? true : undefined,
    'aria-describedby': message ? `${id}-message` : undefined,
    onFocus: () => setTyping(true),
    onBlur: () => {
      setTyping(false);
      props.onLeave?.();
      props.onBlur?.();
    },
  };
  const bound = { value: text, onChange: (event: { target: { value: string } }) => onText(event.target.value) };
  const blank = schema.type === 'optional';
  const { placeholder } = props;
  // Nor has a phone's number pad a minus.
  const signed = bounds && bounds[0] < 0;

  function box() {
    if (control === 'choice') return <Menu {...shared} {...bound} options={options} blank={blank} />;
    if (control === 'scene') return <SceneMenu {...shared} {...bound} blank={blank} />;
    if (control === 'long-text') {
      const grows = `${shared.className} field-sizing-content max-h-48 touch:min-h-11`;
      return <textarea {...shared} {...bound} rows={2} placeholder={placeholder} className={grows} />;
    }
    return (
      <>
        <input
          {...shared}
          {...bound}
          placeholder={placeholder}
          inputMode={props.several ? 'decimal' : bounds && 'numeric'}
          {...(props.several && { onChange: (event) => onText(spaced(event)) })}
          list={options.length > 0 ? `${id}-list` : undefined}
          onKeyDown={props.input?.onKeyDown}
        />
        {options.length > 0 && (
          <datalist id={`${id}-list`}>
            {options.map(({ value }) => (
              <option key={value} value={value} />
            ))}
          </datalist>
        )}
      </>
    );
  }

  return (
    <div className={`relative flex min-w-0 flex-col gap-1 ${signed ? 'touch:min-w-26' : ''} ${className}`}>
      {!hideLabel && (
        <label htmlFor={id} className="text-soft">
          {label}
        </label>
      )}
      {control === 'person' ? (
        <PersonPicker
          {...{ text, onText, offer: props.offer }}
          newKind={props.newKind ?? 'mage'}
          input={{ ...shared, placeholder }}
        />
      ) : (
        <div className={`flex items-center gap-1 ${quick ? 'compact:gap-px compact:*:min-w-11' : ''}`}>
          {box()}
          {signed && (
            <Button
              icon={Diff}
              className="hidden shrink-0 px-0 touch:inline-flex"
              aria-label="Plus or minus"
              onClick={() => onText(negated(text))}
            />
          )}
          {quick?.map((value) => (
            <Button
              key={value}
              className="w-9 shrink-0 px-0 touch:w-11"
              aria-label={`${label} ${value}`}
              aria-pressed={text === String(value)}
              onClick={() => onText(String(value))}
            >
              {value}
            </Button>
          ))}
          {beside}
        </div>
      )}
      {hint && <p className="text-soft">{hint}</p>}
      {suggestion && (
        <button type="button" className="link min-h-6 touch:min-h-11 self-start text-left" onClick={suggestion.take}>
          {suggestion.words}
        </button>
      )}
      {message && <Refusal id={`${id}-message`}>{message}</Refusal>}
    </div>
  );
}

import { useId, useRef, type KeyboardEvent } from 'react';
import { specOf } from '@/basics/fields';
import { useSkein } from '@/store/store';
import { Field } from '@/ui/forms/field';
import { Refusal } from '@/ui/page/layout';
import { CellMenu } from './cell-menu';
import { keyOf } from './keys';
import { useEdit, type Edit, type Editable } from './use-edit';

interface Props<T> extends Editable<T> {
  /** Shows the label and a full box, as in a form, rather than sitting in a table's cell. */
  labelled?: boolean;
  /** For a cell: long text goes on to more lines, rather than being cut short. */
  wraps?: boolean;
  placeholder?: string;
  className?: string;
}

const NONE = { value: '', label: '–' };

/** Enter records, except in notes, where it starts a new line unless Ctrl is held or they were left by a reload. */
function onKey(event: KeyboardEvent, edit: Edit, multiline: boolean) {
  const key = keyOf(event);
  if (key === 'Escape') edit.putBack();
  if (!key.endsWith('Enter') || (multiline && key !== 'Ctrl+Enter' && !edit.error)) return;
  // Recording may move the focus to a button, which the same Enter would then press.
  if (!(event.target instanceof HTMLSelectElement)) event.preventDefault();
  edit.keep();
}

function Labelled<T>(props: Props<T>) {
  const { schema, label, placeholder, className } = props;
  const { control } = specOf(schema);
  const edit = useEdit(props);
  // A closed menu changes with each arrow or letter, and passing an option is not choosing it.
  const browsing = useRef(false);
  const chooses = control === 'choice' || control === 'scene';
  return (
    <div
      className="contents"
      onKeyDown={(event) => {
        browsing.current = !['Enter', ' ', 'Alt+ArrowDown'].includes(keyOf(event));
        onKey(event, edit, control === 'long-text');
      }}
      onKeyUp={() => (browsing.current = false)}
    >
      <Field
        {...{ schema, label, placeholder }}
        text={edit.text}
        error={edit.error}
        insist={edit.insist}
        onText={(text) => (control === 'flag' || (chooses && !browsing.current) ? edit.choose(text) : edit.type(text))}
        onBlur={() => {
          browsing.current = false;
          edit.leave();
        }}
        input={{ className: className ?? '' }}
      />
    </div>
  );
}

function MenuCell<T>(props: Props<T>) {
  const { schema, label } = props;
  const { control, options = [] } = specOf(schema);
  const scenes = useSkein((skein) => skein.present.scenes);
  const { text, choose } = useEdit(props);
  const offered =
    control === 'scene' ? Object.values(scenes).map(({ id, name }) => ({ value: id, label: name })) : options;
  return (
    <CellMenu
      label={label}
      options={schema.type === 'optional' ? [NONE, ...offered] : offered}
      value={text}
      onChoose={choose}
    />
  );
}

function TextCell<T>(props: Props<T>) {
  const { schema, label, placeholder, wraps, className = '' } = props;
  const { control, bounds } = specOf(schema);
  const edit = useEdit(props);
  const id = useId();
  const multiline = control === 'long-text';
  // Half a name is not yet a mistake, but no number gets better by being longer.
  const message = edit.insist || control === 'number' ? edit.error : undefined;
  const box = {
    className: `input input-in-place ${className}`,
    autoComplete: 'off',
    placeholder,
    value: edit.text,
    'aria-label': label,
    'aria-invalid': message ? true : undefined,
    'aria-describedby': message ? id : undefined,
    onChange: ({ target: { value } }: { target: { value: string } }) =>
      edit.type(multiline ? value : value.replaceAll('\n', ' ')),
    onKeyDown: (event: KeyboardEvent) => onKey(event, edit, multiline),
    onBlur: edit.leave,
  };
  return (
    <div className="flex min-w-0 flex-col gap-1">
      {wraps || multiline ? (
        // An unseen copy of the text gives the box its height, in browsers that have no `field-sizing` too.
        <div
          data-text={`${edit.text} `}
          className={`relative max-h-48 overflow-hidden after:invisible after:block after:border after:px-1.5 after:py-1.5 touch:after:py-2.75 after:whitespace-pre-wrap after:content-[attr(data-text)] ${className}`}
        >
          <textarea
            {...box}
            rows={1}
            spellCheck={multiline}
            aria-multiline={multiline}
            className={`input input-in-place absolute inset-0 h-full min-h-0 resize-none py-1.5 touch:py-2.75 ${multiline ? '' : 'overflow-hidden'}`}
          />
        </div>
      ) : (
        <input
          {...box}
          inputMode={bounds && bounds[0] >= 0 ? 'numeric' : undefined}
          // A number is typed over, not added to.
          onFocus={({ target }) => bounds && target.select()}
        />
      )}
      {message && <Refusal id={id}>{message}</Refusal>}
    </div>
  );
}

/** One stored value, recorded on Enter or on leaving the box. Escape puts it back. */
export function EditInPlace<T>(props: Props<T>) {
  const { control } = specOf(props.schema);
  const Box = props.labelled ? Labelled : control === 'choice' || control === 'scene' ? MenuCell : TextCell;
  // Keyed, so that what was typed for one subject is never recorded for the next.
  return <Box key={props.draftKey} {...props} />;
}

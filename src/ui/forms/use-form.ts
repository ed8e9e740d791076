import { findSpec, type Fields, type Values } from '@/basics/fields';
import { matcher } from '@/basics/words';
import type { Action } from '@/chronicle/log/write';
import type { Trait } from '@/chronicle/people/traits';
import { clearDrafts, setDraft } from '@/store/drafts';
import type { Binding } from './binding';
import { cellOf, mistakeIn, valuesIn } from './cells';
import { nameStoodFor, personInText, toText } from './field-text';
import { isList, listTexts, readList, type List, type ListControls } from './lists';
import { recordForm } from './record-form';
import { offerToSave, sheetFor, staleFills, type Fills } from './sheet-fills';
import { useTyped, type Typed } from './use-typed';

/** Among a form's texts, the new name that its subject's box was last left with. */
const NEWCOMER = '(newcomer)';

type Name<F> = keyof F & string;

interface Options<F extends Fields> {
  /** What each field holds until the ST types in it. */
  defaults?: Partial<Values<F>>;
  /** For a person field, the fields that picking someone fills in from their sheet. */
  fills?: { [Picker in Name<F>]?: { [Filled in Name<F>]?: Trait } };
  /**
   * The person field that the form is about; its first, unless given. Leaving one person for another clears the
   * `personal` fields, and every draft under the form's key, such as dice, cards and overrides.
   */
  subject?: Name<F>;
  personal?: readonly Name<F>[];
  /** The fields that stay as they are after recording. */
  keep?: readonly Name<F>[];
  /** The Kind of a person made on the spot; a mage unless given. */
  newKind?: string;
}

/** `enrolled` gives the id of someone from an earlier step. If they have only a stand-in, they join with this entry. */
export type ToAction<F extends Fields> = (values: Values<F>, enrolled: (id: string) => string) => Action | undefined;

export interface Form<F extends Fields> {
  /** The values of those fields, and rows, that can be read. */
  values: Partial<Values<F>>;
  /** All the values, if every field can be read. */
  complete: Values<F> | undefined;
  /** Why the last try at recording was refused. */
  refusal: string | undefined;
  /** Spread onto a `Field`. */
  field(name: Name<F>): Binding;
  list<Own extends Name<F>>(name: Own): F[Own] extends List<infer Row> ? ListControls<Row> : never;
  /** Fills fields as if typed. `undefined` puts one back to its default. */
  set(values: Partial<Values<F>>): void;
  reset(): void;
  /** For a form that is recorded along with another: gives `complete`, or shows why there is none. */
  insist(): Values<F> | undefined;
  /** Records the action made from the values, if they can be read, and gives the new entry's id. */
  submit(toAction: ToAction<F>): Promise<string | undefined>;
}

export function formOver<F extends Fields>(typed: Typed, fields: F, options: Options<NoInfer<F>> = {}): Form<F> {
  const { state, texts } = typed;
  const defaults: Record<string, unknown> = options.defaults ?? {};
  const fills: Fills = options.fills ?? {};
  const subject =
    options.subject ?? Object.keys(fields).find((name) => findSpec(fields[name] ?? {})?.control === 'person');

  function picked(picker: string, text = texts[picker]) {
    const schema = fields[picker];
    return schema && personInText(state, typeof text === 'string' ? text : toText(schema, defaults[picker]));
  }
  const cells = Object.entries(fields).flatMap(([name, schema]) =>
    isList(schema)
      ? []
      : cellOf(state, name, schema, texts[name], sheetFor(fills, name, picked)?.value ?? defaults[name]),
  );
  const lists = Object.entries(fields).flatMap(([name, schema]) =>
    isList(schema) ? readList(typed, name, schema, defaults[name], options.newKind) : [],
  );
  const every = [...cells, ...lists.flatMap(({ filled }) => filled.flat())];
  function valuesOf(idFor?: (name: string) => string) {
    const own = valuesIn(cells, idFor);
    const rows = lists.map(({ name, filled }) => {
      const whole = filled.filter((row) => idFor ?? row.every(({ read }) => read.ok));
      return [name, whole.map((row) => valuesIn(row, idFor))] as const;
    });
    return { ...own, ...Object.fromEntries(rows) } as Values<F>;
  }
  const values = valuesOf();
  const complete = every.every(({ read }) => read.ok) ? values : undefined;

  function type(name: string, text: string): void {
    const [was, is] = [picked(name), picked(name, text)];
    // Someone who is not yet on the roster is left too, once another is picked in their place.
    const newcomer = texts[NEWCOMER];
    const replaces = is && typeof newcomer === 'string' && !matcher(newcomer)(is.name);
    const leaves = name === subject && (was ? was !== is : replaces);
    if (leaves) clearDrafts(typed.key);
    const stale = leaves
      ? [...Object.keys(fills[name] ?? {}), ...(options.personal ?? [])]
      : staleFills(fills[name], was, is);
    if (name === subject && is) stale.push(NEWCOMER);
    typed.write({ ...Object.fromEntries(stale.map((each) => [each, undefined])), [name]: text });
    if (typed.refusal) typed.forgetTry();
  }

  return {
    values,
    complete,
    refusal: typed.refusal,
    field(name) {
      const cell = cells.find((each) => each.name === name);
      if (!cell) throw new Error(`The form has no field ${name}.`);
      const sheet = texts[name] === undefined ? undefined : sheetFor(fills, name, picked);
      return {
        schema: cell.schema,
        text: cell.text,
        onText: (text) => type(name, text),
        onLeave() {
          if (name === subject && !cell.read.ok && !mistakeIn(cell)) typed.write({ [NEWCOMER]: cell.text });
        },
        error: mistakeIn(cell),
        insist: typed.insisting,
        suggestion: sheet && offerToSave(sheet, values[name], () => typed.write({ [name]: undefined })),
        newKind: options.newKind,
      };
    },
    list(name) {
      const list = lists.find((each) => each.name === name);
      if (!list) throw new Error(`The form has no list ${name}.`);
      return list.controls as never;
    },
    set(changes) {
      for (const [name, schema] of Object.entries(fields).filter(([each]) => each in changes)) {
        if (changes[name] === undefined) typed.write({ [name]: undefined });
        else if (isList(schema)) typed.write({ [name]: listTexts(schema, changes[name]) });
        else type(name, toText(schema, changes[name]));
      }
    },
    reset() {
      setDraft(typed.key, undefined);
      typed.forgetTry();
    },
    insist() {
      if (!complete) typed.fail();
      return complete;
    },
    async submit(toAction) {
      const stopped = every.some(mistakeIn);
      if (stopped) typed.fail();
      else typed.forgetTry();
      const withIds = (idFor: (name: string) => string) =>
        toAction(valuesOf(idFor), (id) => {
          const name = nameStoodFor(id);
          return name === undefined ? id : idFor(name);
        });
      return stopped ? undefined : recordForm(typed, { ...options, toAction: withIds });
    },
  };
}

/** A form over a set of fields. What is typed is a draft, kept under `key`. */
export const useForm = <F extends Fields>(key: string, fields: F, options?: Options<NoInfer<F>>): Form<F> =>
  formOver(useTyped(key), fields, options);

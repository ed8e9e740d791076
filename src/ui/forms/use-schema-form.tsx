import type * as v from 'valibot';
import { specOf } from '@/basics/fields';
import { leavesOf, withLeaf, type Leaf } from '@/basics/leaves';
import type { Chronicle } from '@/chronicle/state';
import { Field } from './field';
import { formOver } from './use-form';
import { useTyped } from './use-typed';

const nameOf = ({ path }: Leaf): string => path.join('.') || 'value';

/** The text that a field takes from the others until the ST types in it, if any. */
export type Follow = (
  leaf: Leaf,
  form: { leaves: Leaf[]; value: unknown; state: Chronicle; typedIn: (leaf: Leaf) => string | undefined },
) => string | undefined;

/** A form for all the fields inside a stored value, such as a house rule or an entry. */
export function useSchemaForm(key: string, schema: v.GenericSchema, value: unknown, follow?: Follow) {
  const leaves = leavesOf(schema, value);
  const typed = useTyped(key);
  function typedIn(leaf: Leaf): string | undefined {
    const text = typed.texts[nameOf(leaf)];
    return typeof text === 'string' ? text : undefined;
  }
  const followed = Object.fromEntries(
    leaves.flatMap((leaf) => {
      const text = follow?.(leaf, { leaves, value, state: typed.state, typedIn });
      return text === undefined ? [] : [[nameOf(leaf), text]];
    }),
  );
  const form = formOver(
    { ...typed, texts: { ...followed, ...typed.texts } },
    Object.fromEntries(leaves.map((leaf) => [nameOf(leaf), leaf.schema])),
    {
      defaults: Object.fromEntries(leaves.map((leaf) => [nameOf(leaf), leaf.value])),
    },
  );
  const assemble = (values: Record<string, unknown>): unknown =>
    leaves.reduce((whole, leaf) => withLeaf(whole, leaf.path, values[nameOf(leaf)]), value);
  const edited = form.complete && assemble(form.complete);

  /** Fields that share a label are numbered. */
  function labelOf(leaf: Leaf): string {
    const { label } = specOf(leaf.schema);
    const alike = leaves.filter((each) => specOf(each.schema).label === label);
    return alike.length > 1 ? `${label} ${alike.indexOf(leaf) + 1}` : label;
  }
  return {
    form,
    leaves,
    /** The whole value with these fields in it. */
    assemble,
    /** The whole value as typed, if it can be read and differs from the stored one. */
    changed: form.complete && JSON.stringify(edited) !== JSON.stringify(value) ? { value: edited } : undefined,
    fields: leaves.map((leaf) => <Field key={nameOf(leaf)} {...form.field(nameOf(leaf))} label={labelOf(leaf)} />),
  };
}

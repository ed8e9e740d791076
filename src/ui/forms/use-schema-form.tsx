import type * as v from 'valibot';
import { specOf } from '@/basics/fields';
import { leavesOf, withLeaf, type Leaf } from '@/basics/leaves';
import { Field } from './field';
import { useForm } from './use-form';

const nameOf = ({ path }: Leaf): string => path.join('.') || 'value';

/** A form for all the fields inside a stored value, such as a house rule or an entry. */
export function useSchemaForm(key: string, schema: v.GenericSchema, value: unknown) {
  const leaves = leavesOf(schema, value);
  const form = useForm(key, Object.fromEntries(leaves.map((leaf) => [nameOf(leaf), leaf.schema])), {
    defaults: Object.fromEntries(leaves.map((leaf) => [nameOf(leaf), leaf.value])),
  });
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

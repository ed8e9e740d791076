import * as v from 'valibot';
import { findSpec } from '@/basics/fields';
import { leavesOf } from '@/basics/leaves';

/** Which part of some data does not fit its schema, in the ST's words: by its field's label, or else by its keys. */
export function wrongPart(schema: v.GenericSchema, value: unknown): string | undefined {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (!issue) return undefined;
  const path = v.getDotPath(issue);
  const field = leavesOf(schema, value).find((leaf) => leaf.path.join('.') === path);
  const label = field && findSpec(field.schema)?.label;
  const part = label ? `${label} (${path})` : path ? `“${path}”` : 'the whole of it';
  if (issue.input === undefined) return `${part} is missing`;
  return `${part} ${issue.type === 'non_empty' ? 'is empty' : 'is not valid'}`;
}

// When the Log corrects who cast a spell or whom it struck, what they spent or suffered goes along.
import { specOf } from '@/basics/fields';
import type { Leaf } from '@/basics/leaves';
import { valueAt } from '@/chronicle/log/corrections';
import { personInText } from '@/ui/forms/field-text';
import type { Follow } from '@/ui/forms/use-schema-form';

const isConsequence = ({ path }: Leaf): boolean => path[0] === 'consequences';
const isBearer = (data: unknown, { path }: Leaf): boolean => valueAt(data, path.with(-1, 'kind')) === 'person';
const isWound = (data: unknown, { path }: Leaf): boolean => valueAt(data, path.with(-1, 'wound')) !== undefined;

export const followPeople: Follow = (leaf, { leaves, value: data, state, typedIn }) => {
  const people = leaves.filter(({ schema }) => specOf(schema).control === 'person');
  if (!isConsequence(leaf) || !people.includes(leaf)) return undefined;
  // Whoever only bears the timer has paid nothing for it.
  const named = people.filter((each) => !isConsequence(each) && !isBearer(data, each));
  // The caster is named first, so one who is their own target pays as the one and suffers as the other.
  const theirs = (leaf.value === undefined ? named.slice(0, 1) : named).filter(({ value }) => value === leaf.value);
  if (!isWound(data, leaf)) return theirs[0] && typedIn(theirs[0]);

  const struck = leaf.value === undefined ? undefined : theirs.at(-1);
  const text = struck && typedIn(struck);
  const instead = text === undefined ? undefined : personInText(state, text);
  // What fell on a whole room stays where it fell.
  const hasOwn = instead && people.some((each) => isWound(data, each) && each.value === instead.id);
  return hasOwn ? undefined : text;
};

import type { Field } from '@/basics/fields';

/** What a form gives to one field. */
export interface Binding {
  schema: Field;
  text: string;
  onText: (text: string) => void;
  /** The focus has left the box. */
  onLeave?: () => void;
  error?: string;
  /** The ST has tried to record, so an error shows even while they are in the box. */
  insist?: boolean;
  /** A one-click offer under the box, such as saving a number to the roster. */
  suggestion?: { words: string; take: () => void };
  newKind?: string;
}

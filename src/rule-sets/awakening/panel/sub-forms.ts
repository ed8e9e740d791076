import type { Form } from '@/ui/forms/use-form';
import type { CardTestState } from './card-test';

/** A form whose values go into the same entry as another's. */
export type SubForm = Pick<Form<Record<never, never>>, 'insist'>;

/** Whether all of these forms can be read. Any that cannot shows why. */
export const allRead = (forms: readonly SubForm[]): boolean => forms.map((form) => form.insist()).every(Boolean);

/** A test may be left blank, but not half typed. */
export const testParts = ({ form, result, cards }: CardTestState): SubForm[] =>
  cards || result.field('successes').text.trim() ? [form, result] : [form];

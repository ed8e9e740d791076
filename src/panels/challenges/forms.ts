import type * as v from 'valibot';
import { setDraft } from '@/store/drafts';
import { useSkein } from '@/store/store';
import type { Form, Values } from '@/ui/use-form';

/** The values of a form that is recorded along with another. If some cannot be read, their messages show. */
export function insisted<F extends Record<string, v.GenericSchema>>(form: Form<F>): Values<F> | undefined {
  if (!form.complete) void form.submit(() => undefined);
  return form.complete;
}

export function clearDrafts(key: string): void {
  for (const each of Object.keys(useSkein.getState().drafts)) if (each.startsWith(`${key}/`)) setDraft(each, undefined);
}

import type { ReactNode } from 'react';
import type * as v from 'valibot';
import { Refusal } from '@/ui/page/layout';
import type { Form as FormState, ToAction } from './use-form';

interface Props<F extends Record<string, v.GenericSchema>> {
  form: FormState<F>;
  label: string;
  /** Called on Enter or a submit button, once every field can be read. */
  action: ToAction<F>;
  /** Called with the new entry's id. */
  onRecorded?: (id: string) => void;
  className?: string;
  children: ReactNode;
}

export function Form<F extends Record<string, v.GenericSchema>>(props: Props<F>) {
  const { form, label, action, onRecorded, className = 'flex flex-col gap-3', children } = props;
  return (
    <form
      aria-label={label}
      className={className}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        const element = event.currentTarget;
        void form.submit(action).then((id) => {
          if (id) onRecorded?.(id);
          else requestAnimationFrame(() => element.querySelector<HTMLElement>('[aria-invalid]')?.focus());
        });
      }}
    >
      {children}
      {form.refusal && (
        <div className="col-span-full w-full">
          <Refusal>{form.refusal}</Refusal>
        </div>
      )}
    </form>
  );
}

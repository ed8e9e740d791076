// The results of a `resolve`, as boxes that the ST may type over.
import type { Fields, Values } from '@/basics/fields';
import { valueInWords } from '@/basics/leaves';
import type { Override } from '@/basics/receipt';
import { lastWord, type Overrides } from '@/basics/resolution';
import { cellOf, mistakeIn, valuesIn } from './cells';
import { formOver, type Form } from './use-form';
import { useTyped } from './use-typed';

export interface Results<F extends Fields> extends Form<F> {
  overrides: Override[];
  /** Whether every result that the inputs reach can be read. If not, it shows why. */
  ready(): boolean;
}

/** `typed` goes into `resolve`, and `over` takes the `computed` that comes out. */
export function useOverrides<F extends Fields>(key: string, fields: F) {
  const draft = useTyped(key);
  const cells = Object.entries(fields).flatMap(([name, schema]) =>
    name in draft.texts ? cellOf(draft.state, name, schema, draft.texts[name], undefined) : [],
  );
  const typed = valuesIn(cells) as Overrides<F>;

  function over(computed: Partial<Values<F>> = {}): Results<F> {
    const form = formOver(draft, fields, { defaults: computed });
    const word = lastWord(fields, typed);
    Object.assign(word.computed, computed);
    return {
      ...form,
      overrides: word.overridden(),
      field(name) {
        const binding = form.field(name);
        if (word.overridden([name]).length === 0) return binding;
        const words = `Back to ${valueInWords(binding.schema, computed[name])}`;
        return { ...binding, suggestion: { words, take: () => draft.write({ [name]: undefined }) } };
      },
      ready() {
        const reached = Object.entries(fields).filter(([name]) => name in computed);
        const ready = !reached.some(([name, schema]) =>
          mistakeIn(cellOf(draft.state, name, schema, draft.texts[name], computed[name])),
        );
        if (!ready) draft.fail();
        return ready;
      },
    };
  }
  return { typed, over };
}

/** Results that feed no others. */
export const useResults = <F extends Fields>(
  key: string,
  fields: F,
  computed: Partial<Values<NoInfer<F>>> | undefined,
) => useOverrides(key, fields).over(computed);

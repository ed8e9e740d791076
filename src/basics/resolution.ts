// Each action has one pure `resolve(inputs, overrides, state)`. This is what they have in common.
import { showField, specOf, type Fields, type Values } from './fields';
import { valueInWords } from './leaves';
import type { Override, Receipt } from './receipt';

/** What the ST has put in place of Skein's results. A key that holds `undefined` clears an optional result. */
export type Overrides<F extends Fields> = Partial<Values<F>>;

/** What a `resolve` gives, besides any working that its panel shows. */
export interface Resolution<Data, F extends Fields = Record<never, never>> {
  /** The entry's data, once the inputs are enough for one. */
  data: Data | undefined;
  /** Skein's own value for each result that these inputs reach. */
  computed: Partial<Values<F>>;
  receipt: Receipt;
  /** The requirements that are broken. None of them stops the ST. */
  warnings: string[];
}

/** Works through the results that the ST may override, in order, so that each one used feeds the next. */
export function lastWord<F extends Fields>(fields: F, overrides: Overrides<F>) {
  const computed: Partial<Values<F>> = {};
  return {
    computed,
    /** The ST's value for a result if they gave one, and otherwise Skein's. */
    on<Name extends keyof F, Own extends Values<F>[Name] | undefined>(name: Name, own: Own): Values<F>[Name] | Own {
      computed[name] = own;
      return name in overrides ? (overrides[name] as Values<F>[Name]) : own;
    },
    /** For the receipt: where the ST's value differs, among the named results or all so far. */
    overridden: (names: readonly (keyof F)[] = Object.keys(fields)): Override[] =>
      names.flatMap((name) => {
        const [schema, own, used] = [fields[name], computed[name], overrides[name]];
        if (!schema || own === undefined || !(name in overrides)) return [];
        if (showField(schema, own) === showField(schema, used)) return [];
        return { label: specOf(schema).label, computed: valueInWords(schema, own), used: valueInWords(schema, used) };
      }),
  };
}

import { grouped } from '@/basics/grouped';
import { capitalised } from '@/basics/words';
import { traitsOf } from '@/chronicle/people/traits';
import { columnInWords, IGNORED, IN_NOTES, withUse, type Layout, type Use } from '@/chronicle/roster/columns';
import { labelOf, NAME } from '@/chronicle/roster/headings';
import { columnLetter } from '@/chronicle/roster/sheet';
import { useEngine } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { useShowMore } from '@/ui/controls/show-more';

const idOf = (use: Use): string => (typeof use === 'string' ? use : use.id);

interface Props {
  layout: Layout;
  onChange: (layout: Layout) => void;
  /** Even the columns whose headings leave no doubt have a menu. */
  all: boolean;
}

/** A menu for each column that its heading does not explain: ignore it, keep it in Notes, or give it a meaning. */
export function ImportColumns({ layout, onChange, all }: Props) {
  const traits = traitsOf(useEngine().sets);
  const uses: Use[] = [IGNORED, IN_NOTES, NAME, ...traits];
  const [shown, more] = useShowMore(
    layout.columns.filter(({ plain }) => all || !plain),
    40,
  );
  if (shown.length === 0) return null;
  const ignored = layout.columns.filter(({ use }) => use === IGNORED);
  return (
    <div role="group" aria-label="Columns" className="flex shrink-0 flex-wrap items-end justify-end gap-x-2">
      <div className="grid max-h-32 grow basis-64 grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-x-2 overflow-y-auto p-0.5">
        {shown.map((column) => (
          <label key={column.index} className="flex min-w-0 flex-col">
            <span className="truncate text-soft">{column.heading || `Column ${columnLetter(column.index)}`}</span>
            <select
              aria-label={`Use of ${columnInWords(column)}`}
              className={`input ${column.use === IGNORED ? 'text-soft' : 'border-thread'}`}
              value={idOf(column.use)}
              onChange={({ target }) =>
                onChange(withUse(layout, column.index, uses.find((use) => idOf(use) === target.value) ?? IGNORED))
              }
            >
              <option value={IGNORED}>Ignore</option>
              <option value={IN_NOTES}>Keep in Notes</option>
              <option value={NAME}>{NAME}</option>
              {[...grouped(traits, ({ group }) => group)].map(([group, members]) => (
                <optgroup key={group} label={capitalised(group)}>
                  {members.map((trait) => (
                    <option key={trait.id} value={trait.id}>
                      {labelOf(trait)}
                    </option>
                  ))}
                </optgroup>
              ))}
            </select>
          </label>
        ))}
        {more}
      </div>
      <Button
        disabled={ignored.length === 0}
        className="mb-0.5"
        onClick={() => onChange(ignored.reduce((each, { index }) => withUse(each, index, IN_NOTES), layout))}
      >
        Keep the rest in Notes
      </Button>
    </div>
  );
}

import { useMemo, useState, type ReactNode } from 'react';
import type { Problem } from '@/basics/problem';
import { capitalised, listed } from '@/basics/words';
import { columnInWords, IGNORED, IN_NOTES, layoutOf, meaningIn, type Layout } from '@/chronicle/roster/columns';
import { likeliestSheet } from '@/chronicle/roster/file';
import { labelOf, type Meanings } from '@/chronicle/roster/headings';
import { peopleIn } from '@/chronicle/roster/people';
import type { Book } from '@/chronicle/roster/sheet';
import { Segmented } from '@/ui/controls/choices';
import { Refusal } from '@/ui/page/layout';
import { ImportColumns } from './import-columns';
import { ImportPreview } from './import-preview';
import { useChoiceAbout } from './use-choice-about';

const MOST_NAMED = 30;

export const NotImported = ({ problem }: { problem: Problem }) => (
  <Refusal>Nothing was imported. {problem.message}</Refusal>
);

const Fact = ({ term, children }: { term: string; children: ReactNode }) =>
  children && (
    <>
      <dt className="text-soft">{term}</dt>
      <dd className="min-w-0">{children}</dd>
    </>
  );

function Facts({ layout: { columns }, passedOver }: { layout: Layout; passedOver: readonly string[] }) {
  const usedAs = (use: string) => listed(columns.filter((each) => each.use === use).map(columnInWords), MOST_NAMED);
  const understood = columns.flatMap((column) => {
    const meaning = meaningIn(column);
    return meaning ? `${labelOf(meaning)}${column.plain ? '' : ` from ${columnInWords(column)}`}` : [];
  });
  return (
    <dl className="grid grow basis-96 grid-cols-[auto_1fr] gap-x-3">
      <Fact term="Understood">{understood.join(', ')}</Fact>
      <Fact term="Kept in Notes">{usedAs(IN_NOTES)}</Fact>
      <Fact term="Ignored">{usedAs(IGNORED)}</Fact>
      <Fact term="Passed over">{capitalised(listed(passedOver, MOST_NAMED))}</Fact>
    </dl>
  );
}

function LaidOut({ found, passedOver, onDone }: { found: Layout; passedOver: readonly string[]; onDone: () => void }) {
  const [layout, setLayout] = useChoiceAbout(found, found);
  const reading = useMemo(() => peopleIn(layout), [layout]);
  const [all, setAll] = useState(false);
  return (
    <>
      <div className="flex flex-wrap items-start justify-end gap-x-3">
        <Facts layout={layout} passedOver={[...(reading.ok ? reading.value.passedOver : []), ...passedOver]} />
        {reading.ok && (
          <button
            type="button"
            className="link min-h-6 touch:min-h-11"
            aria-expanded={all}
            onClick={() => setAll(!all)}
          >
            Change any column
          </button>
        )}
      </div>
      <ImportColumns layout={layout} all={all || !reading.ok} onChange={setLayout} />
      {reading.ok ? (
        <ImportPreview body={layout.body} reading={reading.value} onDone={onDone} />
      ) : (
        <NotImported problem={reading.problem} />
      )}
    </>
  );
}

/** One sheet of a file or paste: how it is read, and then what it would do. */
export function ImportSheet({ book, meanings, onDone }: { book: Book; meanings: Meanings; onDone: () => void }) {
  const likeliest = useMemo(() => likeliestSheet(book, meanings), [book, meanings]);
  const [sheet, setSheet] = useChoiceAbout(book, likeliest);
  const layout = useMemo(() => layoutOf(meanings, sheet), [meanings, sheet]);
  return (
    <>
      {book.sheets.length > 1 && (
        <Segmented
          label="Sheet"
          className="max-h-24 shrink-0 overflow-y-auto [&_legend]:float-left [&_legend]:mt-1.5 [&_legend]:mr-3"
          options={book.sheets.map(({ name }, place) => ({ value: String(place), label: name }))}
          value={String(book.sheets.indexOf(sheet))}
          onChange={(place) => setSheet(book.sheets[Number(place)] ?? sheet)}
        />
      )}
      {layout.ok ? (
        <LaidOut found={layout.value} passedOver={book.passedOver} onDone={onDone} />
      ) : (
        <NotImported problem={layout.problem} />
      )}
    </>
  );
}

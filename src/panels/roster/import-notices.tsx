// What the preview has to tell or ask before the import.
import { isolated } from '@/basics/direction';
import { counted } from '@/basics/words';
import type { Answers, Match } from '@/chronicle/roster/merge';
import { Segmented } from '@/ui/controls/choices';
import { useShowMore } from '@/ui/controls/show-more';

const NOTICE = 'max-h-28 shrink-0 overflow-y-auto rounded-lg bg-amber-wash px-3 py-1.5 text-amber';
const REPLIES = [
  { value: 'same', label: 'The same person' },
  { value: 'in', label: 'Someone else' },
] as const;

export function Problems({ problems }: { problems: readonly string[] }) {
  const [shown, more] = useShowMore(problems, 20);
  if (problems.length === 0) return null;
  return (
    <div role="alert" tabIndex={0} className={NOTICE}>
      <p className="font-semibold">{counted(problems.length, 'cell or row', 'cells or rows')} will be left out</p>
      <ul className="list-disc pl-5">
        {shown.map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
      {more}
    </div>
  );
}

interface Props {
  matches: readonly Match[];
  answers: Answers;
  onChange: (answers: Answers) => void;
}

export function Lookalikes({ matches, answers, onChange }: Props) {
  const [shown, more] = useShowMore(
    matches.filter(({ like }) => like),
    20,
  );
  if (shown.length === 0) return null;
  return (
    <div role="group" aria-label="Similar names" className={`flex flex-col gap-1 ${NOTICE}`}>
      {shown.map(({ row, name, like }) => {
        const question = `Is ${isolated(name)} (row ${row}) the same person as ${isolated(like?.name ?? '')} (${like?.row ? `row ${like.row}` : 'on the roster'})?`;
        return (
          <div key={row} className="flex flex-wrap items-center justify-between gap-x-3">
            <p aria-hidden className="min-w-0">
              {question}
            </p>
            <Segmented
              label={question}
              hideLabel
              className="relative"
              options={REPLIES}
              value={answers[row]}
              onChange={(answer) => onChange({ ...answers, [row]: answer })}
            />
          </div>
        );
      })}
      {more}
    </div>
  );
}

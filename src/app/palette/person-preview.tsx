import { conditionOf } from '@/chronicle/pools/condition';
import type { Person } from '@/chronicle/state';
import { useChronicle, useEngine } from '@/store/store';
import { Figures } from '@/ui/page/figures';
import { OnPerson } from '@/ui/play/on-person';
import { PersonLink } from '@/ui/play/person-link';
import { ConditionMarks } from '@/ui/pools/condition-marks';

/** "What is on me, and what have I left?" */
export function PersonPreview({ person }: { person: Person }) {
  const { health, pools } = conditionOf(useEngine(), useChronicle(), person.id);
  const left = pools.map(
    ({ pool, level }) => [pool.label, level.full ? `${level.left}/${level.full}` : level.left] as const,
  );
  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h2 className="text-2xl">{person.name}</h2>
        <PersonLink person={person.id} className="link">
          Open their page (Enter)
        </PersonLink>
      </div>
      <Figures many of={{ Health: `${health.unmarked}/${health.boxes.length}`, ...Object.fromEntries(left) }} />
      <ConditionMarks person={person.id} />
      <OnPerson person={person} />
    </div>
  );
}

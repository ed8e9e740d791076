import { checkIn, checkInNight, isPresent } from '@/chronicle/people/check-in';
import { conditionOf } from '@/chronicle/pools/condition';
import type { Person } from '@/chronicle/state';
import { recordEntry } from '@/store/actions';
import { useChronicle, useEngine } from '@/store/store';
import { Tick } from '@/ui/controls/choices';
import { Figures } from '@/ui/page/figures';
import { OnPerson } from '@/ui/play/on-person';
import { PersonLink } from '@/ui/play/person-link';
import { ConditionMarks } from '@/ui/pools/condition-marks';

/** A person's effects and pools, for a player who asks in passing. */
export function PersonPreview({ person }: { person: Person }) {
  const state = useChronicle();
  const { health, pools } = conditionOf(useEngine(), state, person.id);
  const left = pools.map(
    ({ pool, level }) => [pool.label, level.full ? `${level.left}/${level.full}` : level.left] as const,
  );
  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h2 className="text-2xl">{person.name}</h2>
        <PersonLink person={person.id} className="link target">
          <span>
            Open their page<span className="pointer-coarse:hidden"> (Enter)</span>
          </span>
        </PersonLink>
      </div>
      <Figures many of={{ Health: `${health.unmarked}/${health.boxes.length}`, ...Object.fromEntries(left) }} />
      <ConditionMarks person={person.id} />
      <Tick
        checked={isPresent(state, person.id)}
        onChange={(present) => void recordEntry(checkIn, { people: [person.id], present, night: checkInNight(state) })}
      >
        Checked in
      </Tick>
      <OnPerson person={person} />
    </div>
  );
}

import { memo } from 'react';
import { conditionOf, emptied } from '@/chronicle/pools/condition';
import { useEngine } from '@/store/store';
import { useReading } from '@/store/use-reading';
import { HealthInBrief } from './health-boxes';

/** Marks wounds, being down and empty pools. Of someone with none it says nothing. */
export const ConditionMarks = memo(function ConditionMarks({ person }: { person: string }) {
  const engine = useEngine();
  const { health, out } = useReading((state) => {
    const condition = conditionOf(engine, state, person);
    return { health: condition.health, out: emptied(condition) };
  });
  const hurt = health.unmarked < health.boxes.length;
  if (!hurt && out.length === 0) return null;
  return (
    <p className="flex min-h-8 flex-wrap items-center gap-x-2 gap-y-1">
      {hurt && <HealthInBrief health={health} />}
      {health.down && <span className="tag font-semibold text-bad">Down</span>}
      {out.map(({ id, label }) => (
        <span key={id} className="tag">
          No {label}
        </span>
      ))}
    </p>
  );
});

import { isRitualDone, ritualEnd, type Ritual } from '@/rule-sets/challenges/record/rituals';
import { useChronicle } from '@/store/store';
import { Countdown } from '@/ui/play/clocks';

export function RitualClock({ ritual }: { ritual: Ritual }) {
  const state = useChronicle();
  if (isRitualDone(state, ritual)) return <span className="shrink-0 text-amber">Ritual done</span>;
  return (
    <span className="shrink-0">
      <Countdown to={ritualEnd(state, ritual)} /> left
    </span>
  );
}

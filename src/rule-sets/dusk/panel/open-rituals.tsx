import { openRituals, progressOf, ritualRoute, type Ritual } from '@/rule-sets/dusk/record/rituals';
import { useChronicle } from '@/store/store';
import { Chip } from '@/ui/controls/button';
import { useShowMore } from '@/ui/controls/show-more';
import { goTo } from '@/ui/page/route';

/** Switches the bench between a new cast and each casting that is still open. */
export function OpenRituals({ shown }: { shown?: Ritual }) {
  const state = useChronicle();
  const [rituals, more] = useShowMore(openRituals(state), 6);
  if (rituals.length === 0) return null;
  return (
    <div role="group" aria-label="Open rituals" className="flex flex-wrap gap-1 border-b pb-2">
      <Chip aria-pressed={!shown} onClick={() => goTo('dusk')}>
        New cast
      </Chip>
      {rituals.map((each) => (
        <Chip
          key={each.id}
          title={each.name}
          aria-pressed={each === shown}
          onClick={() => goTo(ritualRoute(each.id))}
          after={
            <span className="text-soft tabular-nums">
              {progressOf(each).stored}/{each.required}
            </span>
          }
        >
          {state.people[each.mage]?.name}’s ritual
        </Chip>
      ))}
      {more}
    </div>
  );
}

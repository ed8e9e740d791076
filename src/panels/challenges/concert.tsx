import * as v from 'valibot';
import { planSchema } from '@/chronicle/challenge/fields';
import { ritualsOf } from '@/chronicle/challenge/rituals';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/button';
import { ConcertTests } from './concert-tests';
import { PlanConcert } from './plan-concert';
import { RitualClock } from './ritual-clock';
import { OPEN_CONCERT } from './views';

/** A ritual's id, or the plan of a concert that has none. */
const openSchema = v.optional(v.union([v.string(), planSchema]));

export function Concert() {
  const state = useChronicle();
  const [open, setOpen] = useDraft(OPEN_CONCERT, openSchema, undefined);
  const rituals = ritualsOf(state);
  const ritual = rituals.find(({ id }) => id === open);
  const plan = typeof open === 'object' ? open : ritual;
  if (plan) return <ConcertTests plan={plan} ritual={ritual} close={() => setOpen(undefined)} />;
  return (
    <>
      {rituals.length > 0 && (
        <div role="group" aria-label="Rituals under way" className="flex flex-wrap items-center gap-2">
          <span className="text-soft">Under way</span>
          {rituals.map((each) => (
            <Button key={each.id} className="max-w-full gap-3" onClick={() => setOpen(each.id)}>
              <span className="truncate">
                {state.people[each.leader]?.name}: {each.label}
              </span>{' '}
              <RitualClock ritual={each} />
            </Button>
          ))}
        </div>
      )}
      <PlanConcert onUntimed={setOpen} />
    </>
  );
}

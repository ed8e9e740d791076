import * as v from 'valibot';
import { planSchema, type Plan } from '@/rule-sets/challenges/record/fields';
import { ritualsOf } from '@/rule-sets/challenges/record/rituals';
import { clearDrafts, useDraft } from '@/store/drafts';
import { useChronicle, useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { ConcertTests } from './concert-tests';
import { PlanConcert } from './plan-concert';
import { RitualClock } from './ritual-clock';
import { OPEN_CONCERT } from './views';

/** A ritual's id, or the plan of a concert that has none. */
const openSchema = v.optional(v.union([v.string(), planSchema]));
const entryId = v.optional(v.string());
const TESTS = 'challenge/concert';

export function Concert() {
  const state = useChronicle();
  const [open, setOpen] = useDraft(OPEN_CONCERT, openSchema, undefined);
  const rituals = ritualsOf(state);
  const ritual = rituals.find(({ id }) => id === open);
  const key = `${TESTS}/${ritual?.id ?? 'untimed'}`;
  // Undo brings a ritual back by itself. A concert with none comes back while its entry is void.
  const [entry, setEntry] = useDraft(`${key}/entry`, entryId, undefined);
  const settled = useSkein(({ journal }) => entry !== undefined && !journal.amendments.voids.has(entry));
  const plan = typeof open === 'object' && !settled ? open : ritual;
  if (plan) {
    return <ConcertTests draftKey={key} {...{ plan, ritual }} close={() => setOpen(undefined)} onRecorded={setEntry} />;
  }
  function begin(untimed?: Plan): void {
    clearDrafts(rituals.length > 0 ? key : TESTS);
    setOpen(untimed);
  }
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
      <PlanConcert onBegun={begin} />
    </>
  );
}

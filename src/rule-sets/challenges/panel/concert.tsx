import * as v from 'valibot';
import { spheresInWords } from '@/rule-sets/ascension/rules/spheres';
import { abandonRitual } from '@/rule-sets/challenges/record/entries';
import { planSchema, type Plan } from '@/rule-sets/challenges/record/fields';
import { ritualsOf } from '@/rule-sets/challenges/record/rituals';
import { recordEntry } from '@/store/actions';
import { clearDrafts, setDraft, useDraft } from '@/store/drafts';
import { useChronicle, useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { nameOrStandIn } from '@/ui/forms/field-text';
import { ConcertTests, partsKey } from './concert-tests';
import { PlanConcert } from './plan-concert';
import { RitualClock } from './ritual-clock';
import { OPEN_CONCERT } from './views';

const idSchema = v.optional(v.string());
const untimedSchema = v.optional(planSchema);
const TIMED = 'challenge/concert';
/** A concert with no ritual is only a draft until it is recorded. This is its key, and stands for its id. */
const UNTIMED = 'challenge/untimed';

const spellOf = ({ spheres, vulgarity }: Plan): string => `${vulgarity} ${spheresInWords(spheres)}`;

export function Concert() {
  const state = useChronicle();
  const [open, setOpen] = useDraft(OPEN_CONCERT, idSchema, undefined);
  const [drafted, setDrafted] = useDraft(`${UNTIMED}/plan`, untimedSchema, undefined);
  // Undo brings a ritual back by itself. A concert with none comes back while its entry is void.
  const [entry, setEntry] = useDraft(`${UNTIMED}/entry`, idSchema, undefined);
  const settled = useSkein(({ journal }) => entry !== undefined && !journal.amendments.voids.has(entry));
  const untimed = settled ? undefined : drafted;
  const rituals = ritualsOf(state);
  const ritual = rituals.find(({ id }) => id === open);
  const close = () => setOpen(undefined);

  if (ritual) {
    const callOff = () => void recordEntry(abandonRitual, { ritual: ritual.id });
    return <ConcertTests draftKey={`${TIMED}/${ritual.id}`} plan={ritual} {...{ ritual, close, callOff }} />;
  }
  if (untimed && open === UNTIMED) {
    const callOff = () => clearDrafts(UNTIMED);
    return <ConcertTests draftKey={UNTIMED} plan={untimed} onRecorded={setEntry} {...{ close, callOff }} />;
  }
  function test(plan: Plan): void {
    if (settled) clearDrafts(UNTIMED);
    // The throws stay, but against another spell each test must be entered again.
    if (untimed && spellOf(untimed) !== spellOf(plan)) setDraft(partsKey(UNTIMED), undefined);
    setDrafted(plan);
    setOpen(UNTIMED);
  }
  const title = ({ leader = '', label }: Plan) => [nameOrStandIn(state, leader), label].filter(Boolean).join(': ');
  return (
    <>
      {(rituals.length > 0 || untimed) && (
        <div role="group" aria-label="Rituals under way" className="flex flex-wrap items-center gap-2">
          <span className="text-soft">Under way</span>
          {rituals.map((each) => (
            <Button key={each.id} className="max-w-full gap-3" onClick={() => setOpen(each.id)}>
              <span className="truncate">{title(each)}</span> <RitualClock ritual={each} />
            </Button>
          ))}
          {untimed && (
            <Button className="max-w-full gap-3" onClick={() => setOpen(UNTIMED)}>
              <span className="truncate">{title(untimed)}</span> <span className="text-soft">at its tests</span>
            </Button>
          )}
        </div>
      )}
      <PlanConcert onBegun={() => rituals.length === 0 && clearDrafts(TIMED)} onUntimed={test} />
    </>
  );
}

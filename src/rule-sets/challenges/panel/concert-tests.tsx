import { ArrowLeft } from 'lucide-react';
import * as v from 'valibot';
import { StoppedClock } from '@/rule-sets/ascension/panel/stopped-clock';
import { spheresInWords } from '@/rule-sets/ascension/rules/spheres';
import { draftPartSchema, type Plan } from '@/rule-sets/challenges/record/fields';
import { companyInWords, isRitualDone, type Ritual } from '@/rule-sets/challenges/record/rituals';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button, Chip } from '@/ui/controls/button';
import { idOrStandIn, nameOrStandIn } from '@/ui/forms/field-text';
import { useBackToTop } from '@/ui/forms/scrolling';
import { ConcertResult } from './concert-result';
import { MageTest } from './mage-test';
import { RitualClock } from './ritual-clock';

const partsSchema = v.record(v.string(), draftPartSchema);
const seatSchema = v.optional(v.string());

export const partsKey = (draftKey: string): string => `${draftKey}/parts`;

interface Props {
  draftKey: string;
  plan: Plan;
  ritual?: Ritual;
  close: () => void;
  callOff: () => void;
  onRecorded?: (id: string) => void;
}

/** Each mage's test in turn, then the result. The tests are drafts, which outlast the recording in case it is undone. */
export function ConcertTests({ draftKey: key, plan, ritual, close, callOff, onRecorded }: Props) {
  const state = useChronicle();
  const [parts, setParts] = useDraft(partsKey(key), partsSchema, {});
  const [revisited, revisit] = useDraft(`${key}/testing`, seatSchema, undefined);
  const toTop = useBackToTop();
  const mages = [{ mage: plan.leader }, ...plan.others].map(({ mage }, place) => {
    const known = nameOrStandIn(state, mage);
    // A test is filed under its mage, so that it stays theirs if the company changes.
    const seat = mage ?? `seat-${place}`;
    const name = known ?? (place === 0 ? 'The leader' : `Mage ${place + 1}`);
    return {
      seat,
      mage: state.people[mage ?? '']?.id ?? idOrStandIn(state, { text: known ?? '' }),
      name,
      part: parts[seat],
    };
  });
  const testing = mages.find(({ seat }) => seat === revisited) ?? mages.find(({ part }) => !part);

  return (
    <>
      <div className="flex flex-col gap-2">
        <div className="flex items-center gap-x-3 @max-2xl:flex-wrap">
          <Button look="quiet" icon={ArrowLeft} aria-label="Back to concerts" onClick={close} />
          <h2 className="min-w-0 text-xl @max-2xl:flex-1">{plan.label}</h2>
          <span className="mr-auto text-soft @max-2xl:order-1 @max-2xl:w-full">
            {spheresInWords(plan.spheres)}, with {companyInWords(plan)}
          </span>
          {ritual && <RitualClock ritual={ritual} />}
          <Button look="danger" className="shrink-0" onClick={callOff}>
            Call it off
          </Button>
        </div>
        {ritual && !isRitualDone(state, ritual) && <StoppedClock person={ritual.leader} />}
        <div role="group" aria-label="Mages" className="flex flex-wrap gap-1.5">
          {mages.map(({ seat, name, part }) => (
            <Chip
              key={seat}
              className="min-h-8"
              aria-pressed={seat === testing?.seat}
              onClick={() => revisit(seat === revisited ? undefined : seat)}
              after={
                <span
                  className={`shrink-0 ${part ? (part.outcome === 'cast' ? 'text-good' : 'text-bad') : 'text-soft'}`}
                >
                  {part?.outcome === 'cast' ? `rating ${part.rating}` : (part?.outcome ?? 'to test')}
                </span>
              }
            >
              {name}
            </Chip>
          ))}
        </div>
      </div>
      {testing ? (
        <MageTest
          key={testing.seat}
          draftKey={`${key}/test/${testing.seat}`}
          {...{ plan, ...testing }}
          before={mages[mages.indexOf(testing) - 1]?.part?.test}
          onDone={(part) => {
            setParts({ ...parts, [testing.seat]: part });
            revisit(undefined);
            toTop();
          }}
        />
      ) : (
        <ConcertResult
          draftKey={key}
          plan={plan}
          ritual={ritual?.id}
          mages={mages.flatMap(({ part, ...mage }) => (part ? { ...mage, part } : []))}
          onRecorded={onRecorded}
        />
      )}
    </>
  );
}

import { ArrowLeft } from 'lucide-react';
import * as v from 'valibot';
import { spheresInWords } from '@/rule-sets/ascension/rules/spheres';
import { abandonRitual } from '@/rule-sets/challenges/record/entries';
import { partSchema, type Part, type Plan } from '@/rule-sets/challenges/record/fields';
import { companyInWords, isRitualDone, type Ritual } from '@/rule-sets/challenges/record/rituals';
import { recordEntry } from '@/store/actions';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button, Chip } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { RecordButton } from '@/ui/forms/submit';
import { ConcertResult } from './concert-result';
import { RitualClock } from './ritual-clock';
import { TestInputs } from './test-inputs';
import { Throw } from './throw';
import { useTest } from './use-test';

const partsSchema = v.record(v.string(), partSchema);
const placeSchema = v.optional(v.number());

interface MageProps {
  draftKey: string;
  plan: Plan;
  mage?: string;
  name: string;
  before?: Part['test'];
  onDone: (part: Part) => void;
}

function MageTest({ draftKey, plan, mage, name, before, onDone }: MageProps) {
  const test = useTest(draftKey, { ...plan, mage, before });
  return (
    <Form
      form={test.people}
      label={`${name}’s test`}
      className="split"
      action={({ target }) => {
        const part = test.finish(target);
        if (part) onDone(part);
        return undefined;
      }}
    >
      <TestInputs draftKey={draftKey} test={test}>
        <Field {...test.people.field('arete')} label={`Arete of ${name}`} />
      </TestInputs>
      <section aria-label="Result" className="card-tight">
        <Throw test={test} />
        <div className="flex items-start gap-2">
          <Field {...test.cost.field('paradox')} className="w-16" />
          <RecordButton className="below-labels flex-1" disabled={!test.outcome}>
            Enter this test
          </RecordButton>
        </div>
        <Receipt receipt={test.receipt} />
      </section>
    </Form>
  );
}

interface Props {
  draftKey: string;
  plan: Plan;
  ritual?: Ritual;
  close: () => void;
  onRecorded: (id: string) => void;
}

/** Each mage's test in turn, then the result. The tests are drafts, which outlast the recording in case it is undone. */
export function ConcertTests({ draftKey: key, plan, ritual, close, onRecorded }: Props) {
  const state = useChronicle();
  const [parts, setParts] = useDraft(`${key}/parts`, partsSchema, {});
  const [revisited, revisit] = useDraft(`${key}/testing`, placeSchema, undefined);
  const mages = [{ mage: plan.leader }, ...plan.others].map(({ mage }, place) => {
    const person = state.people[mage ?? ''];
    return {
      mage: person?.id,
      name: person?.name ?? (place === 0 ? 'The leader' : `Mage ${place + 1}`),
      part: parts[place],
    };
  });
  const place = revisited ?? mages.findIndex(({ part }) => !part);
  const testing = mages[place];

  return (
    <>
      <div className="flex flex-col gap-2">
        <div className="flex items-center gap-x-3">
          <Button look="quiet" icon={ArrowLeft} aria-label="Back to concerts" onClick={close} />
          <h2 className="min-w-0 text-xl">{plan.label}</h2>
          <span className="mr-auto text-soft">
            {spheresInWords(plan.spheres)}, with {companyInWords(plan)}
          </span>
          {ritual && <RitualClock ritual={ritual} />}
          {ritual && (
            <Button
              look="danger"
              className="shrink-0"
              onClick={() => void recordEntry(abandonRitual, { ritual: ritual.id })}
            >
              Call it off
            </Button>
          )}
        </div>
        <div role="group" aria-label="Mages" className="flex flex-wrap gap-1.5">
          {mages.map(({ name, part }, each) => (
            <Chip
              key={each}
              className="min-h-8"
              aria-pressed={each === place}
              onClick={() => revisit(each === revisited ? undefined : each)}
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
          key={place}
          draftKey={`${key}/${place}`}
          {...{ plan, ...testing }}
          before={parts[place - 1]?.test}
          onDone={(part) => {
            setParts({ ...parts, [place]: part });
            revisit(undefined);
          }}
        />
      ) : (
        <ConcertResult
          draftKey={key}
          plan={plan}
          ritual={ritual?.id}
          early={ritual !== undefined && !isRitualDone(state, ritual)}
          mages={mages.flatMap(({ part, ...mage }) => (part ? { ...mage, part } : []))}
          onRecorded={onRecorded}
        />
      )}
    </>
  );
}

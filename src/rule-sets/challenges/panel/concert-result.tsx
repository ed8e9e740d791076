import { capitalised } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { TargetList, targetsField, targetsIn } from '@/rule-sets/ascension/panel/target-list';
import { castConcert } from '@/rule-sets/challenges/record/entries';
import type { Part, Plan } from '@/rule-sets/challenges/record/fields';
import { concertResults, resolveConcert } from '@/rule-sets/challenges/record/resolve-concert';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Tick, toggled } from '@/ui/controls/choices';
import { textsSchema } from '@/ui/forms/draft-lists';
import { Field } from '@/ui/forms/field';
import { Foot } from '@/ui/forms/foot';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';
import { Card, Warnings } from '@/ui/page/layout';
import { Consequences } from '@/ui/pools/consequences';
import { useConsequences } from '@/ui/pools/use-consequences';
import { useWorking } from './use-working';
import { PowerTiles, TimerFields, WorkingFields, WoundFields } from './working';

const fields = { targets: targetsField };

interface Props {
  draftKey: string;
  plan: Plan;
  ritual?: string;
  mages: readonly { seat: string; mage?: string; name: string; part: Part }[];
  onRecorded?: (id: string) => void;
}

/** A mage's test, with anyone new in it given their id. */
function withIds<Test extends Props['mages'][number]>(each: Test, enrolled: (id: string) => string): Test {
  const { test } = each.part;
  const resisted = test.resisted && {
    ...test.resisted,
    target: test.resisted.target && enrolled(test.resisted.target),
  };
  return { ...each, mage: each.mage && enrolled(each.mage), part: { ...each.part, test: { ...test, resisted } } };
}

export function ConcertResult({ draftKey: key, plan, ritual, mages, onRecorded }: Props) {
  const state = useChronicle();
  const form = useForm(`${key}/targets`, fields, { keep: ['targets'] });
  const [escaping, setEscaping] = useDraft(`${key}/escaping`, textsSchema, []);
  const calls = useOverrides(`${key}/verdict`, concertResults);
  const planned = useWorking(key, key, plan);
  const tests = mages.map((each) => ({ ...each, escapes: escaping.includes(each.seat) }));
  const resolve = (targets: string[], among = tests) =>
    resolveConcert(
      { plan, ritual, mages: among, effect: { ...planned.inputs, targets } },
      { ...calls.typed, ...planned.overrides },
      state,
    );
  const resolved = resolve(targetsIn(state, form.list('targets')));
  const [verdict, working] = [calls.over(resolved.computed), planned.over(resolved.effect)];
  const consequences = useConsequences(`${key}/consequences`, resolved.consequences, { what: '+paradox' });
  const { outcome } = resolved.data;
  const isCast = outcome === 'cast';
  const resisting = new Set(mages.flatMap(({ part }) => part.test.resisted?.target ?? []));

  return (
    <Form
      form={form}
      label="The concert’s result"
      className="one-hand split @2xl:grid-cols-2"
      action={({ targets }, enrolled) => {
        if (isCast && !(working.readable() && working.results.ready())) return undefined;
        const data = consequences.onto(
          resolve(
            targets.map(({ person }) => person),
            tests.map((each) => withIds(each, enrolled)),
          ).data,
        );
        return data && actionOf(castConcert, data);
      }}
      onRecorded={onRecorded}
    >
      <Card title={{ cast: 'Effect and reach', botch: 'The botch', failed: 'It fails' }[outcome]} tight>
        {isCast && (
          <>
            <WorkingFields working={working} />
            <WoundFields working={working} />
            <TargetList list={form.list('targets')} first={resisting.size + 1} />
          </>
        )}
        {outcome === 'failed' && (
          <p className="text-soft">Nothing comes of it. Each mage bears their own test’s cost.</p>
        )}
        {outcome === 'botch' && <p className="text-soft">Every mage takes all its Paradox, or spends a Willpower.</p>}
        {outcome === 'botch' &&
          tests.map(({ seat, name, escapes }) => (
            <div key={seat} role="group" aria-label={name} className="flex items-center gap-3 border-t pt-1.5">
              <span className="mr-auto min-w-0">{name}</span>
              <Tick className="shrink-0" checked={escapes} onChange={() => setEscaping(toggled(escaping, seat))}>
                Willpower to escape
              </Tick>
            </div>
          ))}
      </Card>
      <Card
        title="Result"
        className="holds-foot"
        tight
        actions={<Field {...verdict.field('outcome')} segmented hideLabel />}
      >
        {isCast && working.does && <PowerTiles does={working.does} />}
        {isCast && <TimerFields working={working} />}
        {plan.acolytes > 0 && <Field {...verdict.field('trauma')} hint={`(over ${plan.acolytes} Paradox)`} />}
        <Foot
          gist={[capitalised(outcome), consequences.words].filter(Boolean).join(' · ')}
          broken={[...resolved.warnings, ...consequences.warnings]}
          above={
            <>
              <Consequences of={consequences} />
              <Warnings of={resolved.warnings} />
            </>
          }
        >
          Record the concert
        </Foot>
        <Receipt receipt={resolved.receipt} />
      </Card>
    </Form>
  );
}

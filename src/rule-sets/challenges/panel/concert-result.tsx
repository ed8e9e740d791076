import { joinReceipts } from '@/basics/receipt';
import { actionOf } from '@/chronicle/log/write';
import { ParadoxFlags } from '@/rule-sets/ascension/panel/paradox-flags';
import { castConcert, traumaField } from '@/rule-sets/challenges/record/entries';
import { outcomeField, paradoxField, type Part, type Plan } from '@/rule-sets/challenges/record/fields';
import { concert } from '@/rule-sets/challenges/rules/concert';
import { useDraft } from '@/store/drafts';
import { Tick, toggled } from '@/ui/controls/choices';
import { numbersSchema } from '@/ui/forms/draft-lists';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { Submit } from '@/ui/forms/submit';
import { useResults } from '@/ui/forms/use-overrides';
import { Card } from '@/ui/page/layout';
import { useWorking } from './use-working';
import { PowerTiles, TimerFields, WorkingFields } from './working';

const verdictFields = { outcome: outcomeField, trauma: traumaField };

interface Props {
  draftKey: string;
  plan: Plan;
  ritual?: string;
  /** The ritual still has time to run. */
  early: boolean;
  mages: readonly { mage?: string; name: string; part: Part }[];
  onRecorded: (id: string) => void;
}

export function ConcertResult({ draftKey, plan, ritual, early, mages, onRecorded }: Props) {
  const [escaping, setEscaping] = useDraft(`${draftKey}/escaping`, numbersSchema, []);
  const result = concert({
    ...plan,
    mages: mages.map(({ part: { outcome, rating, paradox } }, place) => ({
      rating,
      escapes: escaping.includes(place),
      ...(outcome === 'botch' ? { botched: true, botchParadox: paradox } : { ownParadox: paradox }),
    })),
  });
  const verdict = useResults(`${draftKey}/verdict`, verdictFields, {
    outcome: result.outcome,
    trauma: result.acolyteTrauma,
  });
  const costs = useResults(
    `${draftKey}/paradox`,
    Object.fromEntries(mages.map((_, place) => [place, paradoxField])),
    Object.fromEntries(result.paradox.entries()),
  );
  const vulgarity = mages.find(({ part }) => part.vulgarity !== plan.vulgarity)?.part.vulgarity ?? plan.vulgarity;
  const subject = mages[0]?.part.test.resisted?.target ?? plan.leader;
  const working = useWorking(draftKey, { ...plan, vulgarity, subject, rating: result.rating });
  const isCast = verdict.values.outcome === 'cast';
  const botched = result.outcome === 'botch';
  const warnings = [...(early ? ['The ritual has not run its time.'] : []), ...(isCast ? working.warnings : [])];
  const receipt = joinReceipts(result.receipt, isCast ? working.receipt : {}, {
    overrides: [...verdict.overrides, ...costs.overrides],
  });

  return (
    <Form
      form={verdict}
      label="The concert’s result"
      className="split"
      action={(decided) => {
        const [paid, effect] = [costs.insist(), working.finish(subject, plan.label, isCast)];
        if (!paid || !effect) return undefined;
        const all = mages.map(({ mage, part }, place) => ({
          mage,
          part,
          paradox: paid[place] ?? 0,
          escapes: botched && escaping.includes(place),
        }));
        return actionOf(castConcert, { ...plan, ...decided, ...effect, vulgarity, ritual, mages: all, receipt });
      }}
      onRecorded={onRecorded}
    >
      <div className="flex min-w-0 flex-col gap-4">
        <Card title="Paradox" tight>
          {mages.map(({ mage, name }, place) => (
            <div key={place} role="group" aria-label={name}>
              <div className="field-row">
                <span className="mr-auto min-w-0 pt-1.5">{name}</span>
                {botched && (
                  <Tick
                    className="shrink-0 pt-1.5"
                    checked={escaping.includes(place)}
                    onChange={() => setEscaping(toggled(escaping, place))}
                  >
                    Willpower to escape
                  </Tick>
                )}
                <Field
                  {...costs.field(String(place))}
                  hideLabel
                  label={`Paradox of ${name}`}
                  className="w-16 shrink-0"
                />
              </div>
              <ParadoxFlags caster={mage} gain={costs.values[place]} />
            </div>
          ))}
          {plan.acolytes > 0 && <Field {...verdict.field('trauma')} hint={`(over ${plan.acolytes} Paradox)`} />}
        </Card>
        {isCast && (
          <Card title="Effect and reach" tight>
            <WorkingFields working={working} />
          </Card>
        )}
      </div>
      <Card title="Result" tight actions={<Field {...verdict.field('outcome')} segmented hideLabel />}>
        {isCast && working.does && <PowerTiles does={working.does} />}
        {isCast && (
          <div className="flex items-start gap-2">
            <TimerFields working={working} />
          </div>
        )}
        <Receipt receipt={receipt} />
        <Submit warnings={warnings}>Record the concert</Submit>
      </Card>
    </Form>
  );
}

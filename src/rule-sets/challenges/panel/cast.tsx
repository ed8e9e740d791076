import { joinReceipts } from '@/basics/receipt';
import { actionOf } from '@/chronicle/log/write';
import { ParadoxFlags } from '@/rule-sets/ascension/panel/paradox-flags';
import { SpherePicker } from '@/rule-sets/ascension/panel/sphere-picker';
import { mayHaveArete, spheresOf } from '@/rule-sets/ascension/record/traits';
import { spheresInWords } from '@/rule-sets/ascension/rules/spheres';
import { castChallenge } from '@/rule-sets/challenges/record/entries';
import { spellFields } from '@/rule-sets/challenges/record/fields';
import { clearDrafts } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { Submit } from '@/ui/forms/submit';
import { useForm } from '@/ui/forms/use-form';
import { RunningCard } from '@/ui/play/running-card';
import { lacking } from './lacking';
import { TestInputs } from './test-inputs';
import { Throw } from './throw';
import { useTest } from './use-test';
import { useWorking } from './use-working';
import { PowerTiles, TimerFields, WorkingFields } from './working';

const KEY = 'challenge/cast';

export function Cast() {
  const state = useChronicle();
  const spell = useForm(`${KEY}/spell`, spellFields, { defaults: { vulgarity: 'coincidental' } });
  const { spheres } = spell.values;
  const test = useTest(KEY, spell.values);
  const { people, outcome, resisted } = test;
  const mage = state.people[people.values.mage ?? ''];
  const working = useWorking(KEY, {
    rating: test.stands?.rating,
    spheres,
    vulgarity: test.influences.vulgarity,
    subject: (resisted && people.values.target) || mage?.id,
  });
  const failed = outcome !== undefined && outcome !== 'cast';
  const warnings = [...lacking(mage, spheres), ...working.warnings];
  const receipt = joinReceipts(test.receipt, failed ? {} : working.receipt);

  return (
    <>
      <Form
        form={people}
        label="Cast a spell"
        className="split"
        action={({ mage, target }) => {
          const part = test.finish(target);
          const effect =
            spheres && working.finish(part?.test.resisted?.target ?? mage, spheresInWords(spheres), !failed);
          return part && effect && actionOf(castChallenge, { mage, spheres, ...part, ...effect, receipt });
        }}
        onRecorded={() => clearDrafts(KEY)}
      >
        <TestInputs draftKey={KEY} test={test} effect={<WorkingFields working={working} />}>
          <Field {...people.field('mage')} offer={mayHaveArete} onTyped={() => mage && test.forget()} />
          <div className="field-row">
            <SpherePicker {...spell.field('spheres')} known={spheresOf(mage)} className="flex-1" />
            <Field {...people.field('arete')} className="w-28" />
          </div>
          <Field {...spell.field('vulgarity')} segmented hideLabel />
        </TestInputs>
        <section aria-label="Result" className="card-tight">
          <Throw test={test} />
          {!test.stands && (
            <p className="text-soft">
              Before the bid, have them describe the magic: their paradigm at work, and how it looks.
            </p>
          )}
          {working.does && !failed && <PowerTiles does={working.does} />}
          {test.stands && (
            <div className="flex items-start gap-2">
              {!failed && <TimerFields working={working} />}
              <Field {...test.cost.field('paradox')} className="w-16" />
            </div>
          )}
          <ParadoxFlags caster={mage?.id} gain={test.cost.values.paradox} />
          <Submit
            warnings={warnings}
            disabled={!outcome}
            beside={
              <Button look="quiet" onClick={() => clearDrafts(KEY)}>
                Clear
              </Button>
            }
          >
            Record
          </Submit>
          <Receipt receipt={receipt} />
        </section>
      </Form>
      <RunningCard
        title={mage ? `${mage.name} keeps running` : 'Running'}
        where={({ facts }) => (mage ? facts?.caster === mage.id : facts?.caster)}
        most={4}
      />
    </>
  );
}

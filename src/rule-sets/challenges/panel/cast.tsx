import { actionOf } from '@/chronicle/log/write';
import { SpherePicker } from '@/rule-sets/ascension/panel/sphere-picker';
import { TargetList, targetsIn } from '@/rule-sets/ascension/panel/target-list';
import { mayHaveArete, spheresOf } from '@/rule-sets/ascension/record/traits';
import { earlierSpells, recentSpellsIn } from '@/rule-sets/challenges/record/earlier';
import { castChallenge } from '@/rule-sets/challenges/record/entries';
import { spellFields } from '@/rule-sets/challenges/record/fields';
import { resolveCast } from '@/rule-sets/challenges/record/resolve-cast';
import { clearDrafts } from '@/store/drafts';
import { useSelectedScene } from '@/store/selected-scene';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { Foot } from '@/ui/forms/foot';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { useBackToTop } from '@/ui/forms/scrolling';
import { useForm } from '@/ui/forms/use-form';
import { Warnings } from '@/ui/page/layout';
import { EarlierSpells } from '@/ui/play/earlier-spells';
import { RunningCard } from '@/ui/play/running-card';
import { Consequences } from '@/ui/pools/consequences';
import { useConsequences } from '@/ui/pools/use-consequences';
import { showPart, TestInputs } from './test-inputs';
import { gistOf, Throw } from './throw';
import { useTest } from './use-test';
import { useWorking } from './use-working';
import { PowerTiles, TimerFields, WorkingFields, WoundFields } from './working';

const CAST = 'challenge/cast';
/** What belongs to the mage, and goes when another is picked. */
const OWN = `${CAST}/own`;

export function Cast() {
  const spell = useForm(`${CAST}/spell`, spellFields, { defaults: { vulgarity: 'coincidental' } });
  const declared = useTest(OWN);
  const planned = useWorking(OWN, CAST, spell.values);
  const { form, state } = declared;
  const others = form.list('others');
  const resolve = (people: { mage?: string; target?: string }, targets: string[]) =>
    resolveCast(
      { ...declared.inputs, ...spell.values, ...people, effect: { ...planned.inputs, targets } },
      { ...declared.overrides, ...planned.overrides },
      state,
    );
  const resolved = resolve({}, targetsIn(state, others));
  const [test, working] = [declared.over(resolved.test), planned.over(resolved.effect)];
  const mage = state.people[form.values.mage ?? ''];
  const scene = useSelectedScene();
  const unnamed = form.field('mage').text === '';
  const toTop = useBackToTop();
  const consequences = useConsequences(`${OWN}/consequences`, resolved.consequences, {
    person: mage?.id,
    what: '+paradox',
  });

  return (
    <>
      <Form
        form={form}
        label="Cast a spell"
        className="one-hand split @2xl:grid-cols-2"
        action={(values) => {
          if (!working.readable()) return showPart(OWN, 'effect');
          if (!test.results.ready() || !working.results.ready()) return undefined;
          const targets = values.others.map(({ person }) => person);
          const data = consequences.onto(resolve({ mage: values.mage, target: values.target }, targets).data);
          return data && actionOf(castChallenge, data);
        }}
        onRecorded={() => {
          clearDrafts(CAST);
          toTop();
        }}
      >
        <TestInputs
          test={test}
          effect={<WorkingFields working={working} />}
          victims={
            <>
              <WoundFields working={working} />
              <TargetList list={others} first={form.values.resisted ? 2 : 1} />
            </>
          }
        >
          <Field {...form.field('mage')} offer={mayHaveArete} />
          <EarlierSpells
            caster={unnamed ? scene : mage?.id}
            spellsOf={unnamed ? recentSpellsIn : earlierSpells}
            onPick={(earlier) => {
              clearDrafts(CAST);
              form.set({ mage: earlier.mage });
              form.set({ ...earlier.terms, arete: unnamed ? undefined : form.values.arete });
              spell.set(earlier.spell);
              working.details.set(earlier.details);
            }}
          />
          <div className="field-row">
            <SpherePicker {...spell.field('spheres')} known={spheresOf(mage)} className="flex-1" />
            <Field {...form.field('arete')} className="w-28 phone:w-16 phone:has-[p,button]:w-28" />
          </div>
          <Field {...spell.field('vulgarity')} segmented hideLabel />
        </TestInputs>
        <section aria-label="Result" className="holds-foot card-tight">
          <Throw test={test} />
          {!test.stands && (
            <p className="text-soft">
              Before the bid, have them describe the magic: their paradigm at work, and how it looks.
            </p>
          )}
          {working.does && !resolved.failed && <PowerTiles does={working.does} />}
          {test.stands && !resolved.failed && <TimerFields working={working} />}
          <Foot
            gist={gistOf(test)}
            broken={[...resolved.warnings, ...consequences.warnings]}
            disabled={!test.outcome}
            above={
              <>
                {test.stands && <Consequences of={consequences} when={test.outcome ? undefined : 'Before the throw'} />}
                <Warnings of={resolved.warnings} />
              </>
            }
            beside={
              <Button look="quiet" onClick={() => clearDrafts(CAST)}>
                Clear
              </Button>
            }
          >
            Record
          </Foot>
          <Receipt receipt={resolved.receipt} />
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

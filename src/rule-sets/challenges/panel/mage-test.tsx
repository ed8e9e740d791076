import type { Part, Plan } from '@/rule-sets/challenges/record/fields';
import { resolveTest } from '@/rule-sets/challenges/record/resolve-test';
import { Field } from '@/ui/forms/field';
import { Foot } from '@/ui/forms/foot';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { Warnings } from '@/ui/page/layout';
import { TestInputs } from './test-inputs';
import { gistOf, Throw } from './throw';
import { useTest } from './use-test';

interface Props {
  draftKey: string;
  plan: Plan;
  mage?: string;
  name: string;
  before?: Part['test'];
  onDone: (part: Part) => void;
}

/** One mage's test in a concert. It is recorded with the rest, at the end. */
export function MageTest({ draftKey, plan, mage, name, before, onDone }: Props) {
  const { inputs, overrides, state, over } = useTest(draftKey, { mage, before });
  const test = over(resolveTest({ ...inputs, spheres: plan.spheres, vulgarity: plan.vulgarity }, overrides, state));

  function enter(): undefined {
    if (test.data && test.results.ready()) onDone(test.data);
  }

  return (
    <Form form={test.form} label={`${name}’s test`} className="one-hand split @2xl:grid-cols-2" action={enter}>
      <TestInputs test={test}>
        <Field {...test.form.field('arete')} label={`Arete of ${name}`} />
      </TestInputs>
      <section aria-label="Result" className="holds-foot card-tight">
        <Throw test={test} />
        <Warnings of={test.warnings} />
        <Field {...test.results.field('paradox')} />
        <Foot gist={gistOf(test)} broken={test.warnings} disabled={!test.outcome}>
          Enter this test
        </Foot>
        <Receipt receipt={test.receipt} />
      </section>
    </Form>
  );
}

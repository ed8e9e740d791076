import * as v from 'valibot';
import { isSleeper, willpower } from '@/chronicle/people/traits';
import { personRef } from '@/chronicle/references';
import { CardTest, useCardTest } from '@/rule-sets/awakening/panel/card-test';
import { MEMORIES, memoryOf, memoryTable } from '@/rule-sets/unraveling/rules/disbelief';
import { Field } from '@/ui/forms/field';
import { useForm } from '@/ui/forms/use-form';
import { Card } from '@/ui/page/layout';
import { ChartCard } from '@/ui/table/rules-table';

const testerFields = { person: v.optional(personRef('Who tests')) };
const memoryFields = { sleeper: v.optional(personRef('Sleeper')), willpower: v.optional(willpower.schema) };

export function CardTestLookUp() {
  const tester = useForm('unraveling/tester', testerFields);
  const test = useCardTest('unraveling/tester/test', { person: tester.values.person });
  return (
    <Card title="Card test" tight>
      <Field {...tester.field('person')} placeholder="Anyone, for their penalties" />
      <CardTest test={test} casting />
    </Card>
  );
}

export function MemoryLookUp() {
  const form = useForm('unraveling/memory', memoryFields, { fills: { sleeper: { willpower } }, newKind: 'sleeper' });
  const dots = form.values.willpower;
  return (
    <ChartCard table={memoryTable} row={dots === undefined ? undefined : MEMORIES.indexOf(memoryOf(dots))}>
      <div className="field-row">
        <Field {...form.field('sleeper')} className="flex-1" offer={isSleeper} />
        <Field {...form.field('willpower')} className="w-28 phone:w-20 phone:has-[p,button]:w-28" />
      </div>
    </ChartCard>
  );
}

import * as v from 'valibot';
import { personRef } from '@/chronicle/references';
import { isSleeper, willpower } from '@/chronicle/traits';
import { MEMORIES, memoryOf, memoryTable } from '@/rules/awakening/disbelief';
import { CardTest, useCardTest } from '@/ui/card-test';
import { Field } from '@/ui/field';
import { Card } from '@/ui/layout';
import { ChartCard } from '@/ui/rules-table';
import { useForm } from '@/ui/use-form';

const testerFields = { person: v.optional(personRef('Who tests')) };
const memoryFields = { sleeper: v.optional(personRef('Sleeper')), willpower: v.optional(willpower.schema) };

export function CardTestLookUp() {
  const tester = useForm('unraveling/tester', testerFields);
  const test = useCardTest('unraveling/card-test', { person: tester.values.person });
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
        <Field {...form.field('willpower')} className="w-28" />
      </div>
    </ChartCard>
  );
}

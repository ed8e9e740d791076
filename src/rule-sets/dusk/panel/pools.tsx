import { Minus, Plus, Zap } from 'lucide-react';
import { whole } from '@/basics/fields';
import { alphabetical } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { adjustParadox, paradoxCarried } from '@/rule-sets/ascension/record/paradox-pool';
import { poolFlag } from '@/rule-sets/ascension/rules/paradox';
import { mageField } from '@/rule-sets/dusk/record/entries';
import { recordEntry } from '@/store/actions';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { useShowMore } from '@/ui/controls/show-more';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';
import { Card, Empty } from '@/ui/page/layout';
import { Backlash, useBacklashForm } from './backlash';

const fields = { mage: mageField, change: whole('Change', -999, 999) };

export function Pools() {
  const state = useChronicle();
  const form = useForm('dusk/adjust', fields);
  const backlash = useBacklashForm();
  const [pools, more] = useShowMore(
    paradoxCarried(state)
      .map(({ mage, pool }) => ({ mage, pool, name: state.people[mage]?.name ?? '' }))
      .sort((a, b) => alphabetical(a.name, b.name)),
    12,
  );
  return (
    <div className="split">
      <Card title="Paradox pools">
        {pools.length === 0 && <Empty>No mage is carrying Paradox.</Empty>}
        <ul aria-label="Pools" className="flex flex-col gap-2 empty:hidden">
          {pools.map(({ mage, pool, name }) => (
            <li key={mage} className="border-b pb-2">
              <div className="flex items-center gap-1">
                <span className="mr-auto min-w-0">{name}</span>
                <Button
                  icon={Minus}
                  className="px-2"
                  aria-label={`1 off ${name}’s pool`}
                  onClick={() => void recordEntry(adjustParadox, { mage, change: -1 })}
                />
                <span className="min-w-9 text-center font-serif text-2xl tabular-nums">{pool}</span>
                <Button
                  icon={Plus}
                  className="px-2"
                  aria-label={`1 on ${name}’s pool`}
                  onClick={() => void recordEntry(adjustParadox, { mage, change: 1 })}
                />
                <Button
                  icon={Zap}
                  className="px-2"
                  aria-label={`Backlash on ${name}`}
                  onClick={() => backlash.set({ mage })}
                >
                  Backlash
                </Button>
              </div>
              {poolFlag(pool) && <p className="text-amber">{poolFlag(pool)}</p>}
            </li>
          ))}
        </ul>
        {more}
        <Form
          form={form}
          label="Adjust a pool"
          className="flex flex-wrap items-start gap-2"
          action={(change) => actionOf(adjustParadox, change)}
        >
          <Field {...form.field('mage')} className="flex-1" />
          <Field {...form.field('change')} className="w-20" placeholder="+2" />
          <Button type="submit" className="below-labels">
            Adjust
          </Button>
        </Form>
      </Card>
      <Backlash form={backlash} />
    </div>
  );
}

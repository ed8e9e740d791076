import { Minus, Plus, Zap } from 'lucide-react';
import { useState } from 'react';
import { whole } from '@/basics/fields';
import { alphabetical } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { adjustPools } from '@/chronicle/pools';
import { gains } from '@/chronicle/pools/consequences';
import { paradoxCarried, paradoxPoolOf } from '@/rule-sets/ascension/record/paradox-pool';
import { paradoxPool } from '@/rule-sets/ascension/record/pools';
import { poolFlag } from '@/rule-sets/ascension/rules/paradox';
import { mageField } from '@/rule-sets/dusk/record/entries';
import { runAction } from '@/store/actions';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { useShowMore } from '@/ui/controls/show-more';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';
import { Card, Empty } from '@/ui/page/layout';
import { PersonLink } from '@/ui/play/person-link';
import { Backlash, useBacklashForm } from './backlash';

const fields = { mage: mageField, change: whole('Change', -999, 999) };

const adjusting = (mage: string, change: number) =>
  actionOf(adjustPools, { consequences: gains(mage, paradoxPool, change) });

export function Pools() {
  const state = useChronicle();
  const form = useForm('dusk/adjust', fields, { personal: ['change'] });
  const backlash = useBacklashForm();
  // A pool that is emptied here keeps its row, so that the next mage's does not slide under the pointer.
  const [touched, setTouched] = useState<readonly string[]>([]);
  const listed = new Set([...paradoxCarried(state).map(({ mage }) => mage), ...touched]);
  const [mages, more] = useShowMore(
    [...listed].flatMap((id) => state.people[id] ?? []).sort((a, b) => alphabetical(a.name, b.name)),
    12,
  );
  function step(mage: string, change: number) {
    setTouched([...listed]);
    void runAction(adjusting(mage, change));
  }
  const nothing = form.values.change === 0;
  return (
    <div className="split">
      <Card title="Paradox pools">
        {mages.length === 0 && <Empty>No mage is carrying Paradox.</Empty>}
        <ul aria-label="Pools" className="flex flex-col gap-2 empty:hidden">
          {mages.map(({ id: mage, name }) => {
            const pool = paradoxPoolOf(state, mage);
            return (
              <li key={mage} className="border-b pb-2">
                <div className="flex items-center gap-1">
                  <PersonLink person={mage} className="target mr-auto min-w-0 hover:underline" />
                  <Button
                    repeats
                    icon={Minus}
                    className="px-2"
                    aria-label={`1 off ${name}’s pool`}
                    disabled={pool === 0}
                    onClick={() => step(mage, -1)}
                  />
                  <span className="min-w-9 text-center font-serif text-2xl tabular-nums">{pool}</span>
                  <Button
                    repeats
                    icon={Plus}
                    className="px-2"
                    aria-label={`1 on ${name}’s pool`}
                    onClick={() => step(mage, 1)}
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
            );
          })}
        </ul>
        {more}
        <Form
          form={form}
          label="Adjust a pool"
          className="flex flex-wrap items-start gap-2"
          action={({ mage, change }) => (nothing ? undefined : adjusting(mage, change))}
        >
          <Field {...form.field('mage')} className="flex-1 phone:basis-full" />
          <Field
            {...form.field('change')}
            {...(nothing && { error: 'Change must be more or less than 0.' })}
            className="w-20 has-[p]:w-32"
            placeholder="+2"
          />
          <Button type="submit" className="below-labels phone:grow">
            Adjust
          </Button>
        </Form>
      </Card>
      <Backlash form={backlash} />
    </div>
  );
}

import { Shuffle } from 'lucide-react';
import { useState } from 'react';
import * as v from 'valibot';
import type { DueItem } from '@/chronicle/agenda';
import { settleContagion, type Contagion as ContagionData } from '@/chronicle/paradox/bedlam-entries';
import { mayBeMage, wisdom } from '@/chronicle/paradox/traits';
import { roster } from '@/chronicle/people';
import { personRef } from '@/chronicle/references';
import { sceneOf, type Person } from '@/chronicle/state';
import { traitOf } from '@/chronicle/traits';
import { resolveAndComposure } from '@/chronicle/unraveling/traits';
import { act } from '@/chronicle/write';
import { sample } from '@/rules/random';
import { joinReceipts } from '@/rules/receipt';
import { record } from '@/store/actions';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/button';
import { CardTest, useCardTest } from '@/ui/card-test';
import { Field } from '@/ui/field';
import { Form } from '@/ui/form';
import { Warning } from '@/ui/layout';
import { useForm } from '@/ui/use-form';
import { allRead, clearDrafts, taken, testParts, useChance } from './cast';
import { Chips } from './chips';

const victimFields = { victim: v.optional(personRef('Victim')) };
const rangeSchema = v.record(v.string(), v.boolean());

/** The caster's Wisdom test, and after a failure the victim and their resistance. */
export function useContagion(key: string, caster: Person | undefined, scene: string, pool: number | undefined) {
  const state = useChronicle();
  const test = useCardTest(`${key}/wisdom`, { person: caster?.id, pool, kind: 'Wisdom' });
  const [marks, setMarks] = useDraft(`${key}/range`, rangeSchema, {});
  const [random, shuffle] = useChance(`${key}/victim-chance`);
  const failed = test.successes === 0;
  const mages = (failed ? roster(state) : [])
    .filter((person) => person.id !== caster?.id && mayBeMage(person))
    .sort((a, b) => Number(b.scene === scene) - Number(a.scene === scene));
  const inRange = (person: Person) => marks[person.id] ?? person.scene === scene;
  const [drawn] = sample(mages.filter(inRange), 1, random);
  const pick = useForm(`${key}/victim`, victimFields, { defaults: { victim: drawn?.id } });
  const victim = failed ? state.people[pick.values.victim ?? ''] : undefined;
  const resistance = useCardTest(`${key}/resistance/${victim?.id}`, {
    person: victim?.id,
    pool: resolveAndComposure(victim),
    kind: 'Resolve + Composure',
  });
  const wisdomTest = taken(test);
  const catches = resistance.successes === 0;

  function verdict(): string {
    if (!wisdomTest) return 'The Wisdom test will wait under Due.';
    if (!failed) return 'It does not spread.';
    if (!victim) return 'No other mage is in range to catch it.';
    if (resistance.successes === undefined) return `${victim.name} must resist it.`;
    return catches ? `It spreads to ${victim.name}.` : `${victim.name} resists it.`;
  }
  const result: ContagionData | undefined = wisdomTest && {
    wisdomTest,
    ...(victim && { victim: victim.id, resistance: taken(resistance), spreadsTo: catches ? victim.id : undefined }),
    receipt: joinReceipts(test.receipt ?? {}, (victim && resistance.receipt) ?? {}),
  };
  return {
    test,
    mages,
    inRange,
    pick,
    victim,
    resistance,
    result,
    verdict: verdict(),
    warning: victim && victim.id === caster?.id && 'Bedlam spreads only to another mage.',
    parts: [...testParts(test), ...(failed ? [pick] : []), ...(victim ? [resistance.form, resistance.result] : [])],
    toggle: (person: Person) => setMarks({ ...marks, [person.id]: !inRange(person) }),
    pickAgain() {
      shuffle();
      pick.reset();
    },
  };
}

export function Contagion({ contagion, hideTest }: { contagion: ReturnType<typeof useContagion>; hideTest?: boolean }) {
  const { test, mages, inRange, toggle, pick, victim, resistance } = contagion;
  return (
    <>
      <fieldset hidden={hideTest}>
        <legend className="font-semibold">Wisdom test, or it spreads</legend>
        <CardTest test={test} />
      </fieldset>
      {test.successes === 0 && (
        <>
          <Chips
            label="In range, or a sympathetic target"
            items={mages}
            words={({ name }) => name}
            isOn={inRange}
            onPick={toggle}
          />
          <div className="flex items-start gap-1">
            <Field {...pick.field('victim')} className="flex-1" placeholder="Nobody" />
            <Button
              icon={Shuffle}
              className="mt-6.5"
              aria-label="Pick another victim"
              title="Pick again"
              onClick={() => contagion.pickAgain()}
            />
          </div>
        </>
      )}
      {victim && (
        <fieldset>
          <legend className="font-semibold">{victim.name} resists with Resolve + Composure</legend>
          <CardTest test={resistance} />
        </fieldset>
      )}
    </>
  );
}

/** Settles the Wisdom test of a Bedlam that was recorded without one. */
export function ContagionControls({ item: { about } }: { item: DueItem }) {
  const state = useChronicle();
  const { effect = '' } = about;
  const bearer = state.effects[effect]?.bearer;
  const caster = state.people[bearer?.id ?? ''];
  const key = `due/${effect}`;
  const contagion = useContagion(key, caster, bearer ? sceneOf(state, bearer) : '', traitOf(caster, wisdom));
  const { test, result, parts, verdict, warning } = contagion;
  const [open, setOpen] = useState<'failed' | 'card' | undefined>(result && 'card');
  const passed = { effect, contagion: { wisdomTest: { successes: 1 } } };
  const failed = () => {
    test.reset();
    test.result.set({ successes: 0 });
    setOpen('failed');
  };
  return (
    <>
      <div className="flex gap-1 *:flex-1 *:px-2">
        <Button onClick={() => void record(settleContagion, passed).then(() => clearDrafts(key))}>Passed</Button>
        <Button aria-expanded={open === 'failed'} onClick={failed}>
          Failed
        </Button>
        <Button aria-expanded={open === 'card'} onClick={() => setOpen(open === 'card' ? undefined : 'card')}>
          Card…
        </Button>
      </div>
      {open && (
        <Form
          form={test.result}
          label="Contagion"
          className="flex flex-col gap-2"
          action={() => (allRead(parts) && result ? act(settleContagion, { effect, contagion: result }) : undefined)}
          onRecorded={() => clearDrafts(key)}
        >
          <Contagion contagion={contagion} hideTest={open === 'failed'} />
          {warning ? <Warning>{warning}</Warning> : result && <p>{verdict}</p>}
          <Button type="submit" look="primary">
            {warning ? 'Do it anyway' : 'Enter the result'}
          </Button>
        </Form>
      )}
    </>
  );
}

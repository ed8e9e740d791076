import { Shuffle } from 'lucide-react';
import * as v from 'valibot';
import { sample } from '@/basics/random';
import { joinReceipts } from '@/basics/receipt';
import { roster } from '@/chronicle/people/people';
import { mayBeMage } from '@/chronicle/people/traits';
import { personRef } from '@/chronicle/references';
import type { Person } from '@/chronicle/state';
import { TitledTest, useCardTest } from '@/rule-sets/awakening/panel/card-test';
import { resolveAndComposure } from '@/rule-sets/awakening/record/traits';
import type { Contagion as ContagionData } from '@/rule-sets/paradox/record/bedlam-entries';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { useForm } from '@/ui/forms/use-form';
import { taken, testParts, useChance } from './cast';
import { Chips } from './chips';

const victimFields = { victim: v.optional(personRef('Victim')) };
const rangeSchema = v.record(v.string(), v.boolean());

/** The caster's Wisdom test. If a failure `spreads`, as a Bedlam's does, also the victim and their resistance. */
export function useContagion(
  key: string,
  caster: Person | undefined,
  scene: string,
  pool: number | undefined,
  spreads = true,
) {
  const state = useChronicle();
  const test = useCardTest(`${key}/wisdom`, { person: caster?.id, pool, kind: 'Wisdom' });
  const [marks, setMarks] = useDraft(`${key}/range`, rangeSchema, {});
  const [random, shuffle] = useChance(`${key}/victim-chance`);
  const failed = spreads && test.successes === 0;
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
    if (!victim) return pick.complete ? 'No other mage is in range to catch it.' : 'Add the victim to the roster.';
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
    failed,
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
  const { test, failed, mages, inRange, toggle, pick, victim, resistance } = contagion;
  return (
    <>
      {!hideTest && <TitledTest title="Wisdom test" test={test} />}
      {failed && (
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
              className="below-labels"
              aria-label="Pick another victim"
              title="Pick again"
              onClick={() => contagion.pickAgain()}
            />
          </div>
        </>
      )}
      {victim && <TitledTest title={`${victim.name} resists with Resolve + Composure`} test={resistance} />}
    </>
  );
}

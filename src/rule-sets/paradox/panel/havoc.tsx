import { Shuffle } from 'lucide-react';
import * as v from 'valibot';
import { choice, flag, text } from '@/basics/fields';
import { counted } from '@/basics/words';
import { TitledTest, useCardTest } from '@/rule-sets/awakening/panel/card-test';
import { testParts } from '@/rule-sets/awakening/panel/sub-forms';
import { drawCard } from '@/rule-sets/awakening/rules/card-test';
import { wisdomTester, type CastInputs } from '@/rule-sets/paradox/record/bad-cast';
import { paradoxFields } from '@/rule-sets/paradox/record/entries';
import { recordHavoc } from '@/rule-sets/paradox/record/havoc-entries';
import { havocResults, resolveHavoc } from '@/rule-sets/paradox/record/resolve-havoc';
import { concentrationCard, havocTable, TARGET_KINDS } from '@/rule-sets/paradox/rules/havoc';
import { dice } from '@/store/dice';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { toggled } from '@/ui/controls/choices';
import { textsSchema } from '@/ui/forms/draft-lists';
import { Field } from '@/ui/forms/field';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';
import { useChance, type Cast } from './cast';
import { Chips } from './chips';
import type { DataOf, Particulars } from './particulars';

const { spell } = paradoxFields;
const fields = { spell, kind: choice('Aimed at', TARGET_KINDS), concentration: flag('Concentration spell') };
const cardFields = { card: concentrationCard };
const listFields = { others: v.optional(text('Others here')) };
const OTHERS = { person: 'Others here', object: 'Objects here', place: 'Places here' };

export function useHavoc(cast: Cast): Particulars<DataOf<typeof recordHavoc>> {
  const key = `${cast.key}/havoc`;
  const state = useChronicle();
  const form = useForm(`${cast.plan}/havoc`, fields, { defaults: { kind: 'person' } });
  const { kind = 'person', concentration } = form.values;
  const list = useForm(`${cast.plan}/havoc/${kind}`, listFields);
  const [marked, setMarked] = useDraft(`${cast.plan}/havoc/${kind}/declared`, textsSchema, []);
  const [seed, shuffle] = useChance(`${key}/chance`);
  const test = useCardTest(`${key}/wisdom`, wisdomTester(cast.inputs));
  const drawn = useForm(`${key}/card`, cardFields);
  const calls = useOverrides(`${key}/outcome`, havocResults);
  const typed = { ...form.values, ...list.values, ...drawn.values, declared: marked, seed };
  const resolve = (inputs: CastInputs) =>
    resolveHavoc({ ...inputs, ...typed, wisdomTest: test.taken }, calls.typed, state);
  const { computed, present, declared, begun, targets, only, reversed } = resolve(cast.inputs);
  const results = calls.over(computed);
  const verdict =
    reversed === undefined ? 'The Wisdom test will wait under Due.' : `The spell is ${reversed ? '' : 'not '}reversed.`;

  return {
    resolve,
    results,
    entry: recordHavoc,
    title: targets ? `Havoc strikes ${targets}` : 'Havoc',
    lines: [
      begun ? verdict : 'Pick the mage to see whom it hits.',
      only !== undefined && `Only ${counted(only, 'target')} can be struck.`,
    ],
    extra: (
      <Field
        {...results.field('targets')}
        beside={
          <Button
            icon={Shuffle}
            className="shrink-0"
            onClick={() => {
              shuffle();
              results.set({ targets: undefined });
            }}
          >
            Pick again
          </Button>
        }
      />
    ),
    parts: [form, list, ...testParts(test), ...(concentration && !results.values.duration ? [drawn] : [])],
    table: havocTable,
    controls: (
      <>
        <div className="flex flex-wrap items-start gap-x-3 gap-y-2">
          <Field {...form.field('kind')} segmented />
          <Field
            {...list.field('others')}
            label={OTHERS[kind]}
            className="flex-1 basis-28"
            placeholder="With commas between"
          />
        </div>
        <Chips
          label="Declared targets, which are spared"
          items={present}
          words={(name) => name}
          isOn={(name) => declared.includes(name)}
          onPick={(name) => setMarked(toggled(declared, name))}
        />
        <Field {...form.field('concentration')} />
        {concentration && (
          <Field
            {...drawn.field('card')}
            className="max-w-56"
            placeholder="A–10"
            beside={
              <Button
                icon={Shuffle}
                aria-label="Draw for concentration"
                onClick={() => drawn.set({ card: drawCard(dice) })}
              >
                Draw
              </Button>
            }
          />
        )}
        <TitledTest title="Wisdom test" test={test} />
        <div className="field-row">
          {!cast.inputs.within && (
            <Field {...form.field('spell')} className="flex-1" placeholder="What it is called, if anything" />
          )}
          <Field {...results.field('count')} suggestion={undefined} />
        </div>
      </>
    ),
  };
}

import { Shuffle } from 'lucide-react';
import * as v from 'valibot';
import { choice, flag, text, whole } from '@/basics/fields';
import { sample } from '@/basics/random';
import { lasting } from '@/basics/rulings';
import { counted, listed } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { peopleIn } from '@/chronicle/people/people';
import { TitledTest, useCardTest } from '@/rule-sets/awakening/panel/card-test';
import { drawCard } from '@/rule-sets/awakening/rules/card-test';
import { paradoxFields } from '@/rule-sets/paradox/record/entries';
import { recordHavoc } from '@/rule-sets/paradox/record/havoc-entries';
import {
  concentrationCard,
  concentrationLasts,
  distinct,
  havocPool,
  havocTable,
  TARGET_KINDS,
} from '@/rule-sets/paradox/rules/havoc';
import { dice } from '@/store/dice';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { toggled } from '@/ui/controls/choices';
import { textsSchema } from '@/ui/forms/draft-lists';
import { Field } from '@/ui/forms/field';
import { nameInText } from '@/ui/forms/field-text';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';
import { taken, testParts, useChance, type Cast } from './cast';
import { Chips } from './chips';
import { Sheet } from './sheet';

const KEY = 'paradox/havoc';
const { spell, duration, targets } = paradoxFields;
const fields = { spell, kind: choice('Aimed at', TARGET_KINDS), concentration: flag('Concentration spell') };
const cardFields = { card: concentrationCard };
const listFields = { others: v.optional(text('Others here')) };
const countFields = { count: whole('Targets', 1, 99) };
const OTHERS = { person: 'Others here', object: 'Objects here', place: 'Places here' };

export function Havoc({ cast }: { cast: Cast }) {
  const state = useChronicle();
  const form = useForm(`${KEY}/spell`, fields, { defaults: { kind: 'person' } });
  const { kind = 'person', concentration } = form.values;
  const list = useForm(`${KEY}/${kind}`, listFields);
  const [marked, setMarked] = useDraft(`${KEY}/${kind}/declared`, textsSchema, []);
  const caster = nameInText(state, cast.form.field('mage').text);
  const people = [...peopleIn(state, cast.scene).map(({ name }) => name), caster];
  const present = distinct(
    [...(kind === 'person' ? people : []), ...(list.values.others?.split(/[,;]/) ?? [])]
      .map((name) => name.trim())
      .filter(Boolean),
  );
  const declared = marked.filter((name) => present.includes(name));
  const number = useForm(`${KEY}/count`, countFields, { defaults: { count: Math.max(1, declared.length) } });
  const { count = 0 } = number.values;
  const pool = havocPool(present, declared);
  const [random, shuffle] = useChance(`${KEY}/chance`);
  // Nobody is struck until the ST has said something of the spell.
  const begun = Boolean(caster || list.values.others) || declared.length > 0;
  const struck = begun ? sample(pool, count, random) : [];

  const test = useCardTest(`${KEY}/wisdom`, { person: cast.mage?.id, pool: cast.wisdom, kind: 'Wisdom' });
  const drawn = useForm(`${KEY}/card`, cardFields);
  const card = concentration ? drawn.values.card : undefined;
  const lasts = concentration ? card && concentrationLasts(card) : '1 scene';
  const outcome = useResults(
    `${KEY}/outcome`,
    { duration, targets },
    {
      duration: lasts ? lasting(lasts, state.rulings) : undefined,
      targets: listed(struck) || undefined,
    },
  );
  const hit = outcome.values.targets;
  const reversed = test.successes === 0;
  const untested = test.successes === undefined;
  // An instant spell leaves nothing under Due for its test to wait on.
  const tooLate = untested && outcome.values.duration?.ends === 0;
  const verdict = untested ? 'The Wisdom test will wait under Due.' : `The spell is ${reversed ? '' : 'not '}reversed.`;

  return (
    <Sheet
      cast={cast}
      title={hit ? `Havoc strikes ${hit}` : 'Havoc'}
      lines={[
        begun ? !tooLate && verdict : 'Pick the mage to see whom it hits.',
        struck.length > 0 && struck.length < count && `Only ${counted(struck.length, 'target')} can be struck.`,
      ]}
      warning={
        begun && !hit
          ? `No other ${kind} is here. Name one, or pick a target of another kind.`
          : tooLate && 'An instant spell needs its Wisdom test now.'
      }
      extra={
        <Field
          {...outcome.field('targets')}
          beside={
            <Button
              icon={Shuffle}
              className="shrink-0"
              onClick={() => {
                shuffle();
                outcome.set({ targets: undefined });
              }}
            >
              Pick again
            </Button>
          }
        />
      }
      parts={[form, list, number, ...testParts(test), ...(concentration && !outcome.complete ? [drawn] : [])]}
      // The spell's own duration is an input, not a change to a result of Skein's.
      outcome={{ ...outcome, overrides: outcome.overrides.filter(({ label }) => concentration || label !== 'Lasts') }}
      receipt={test.receipt}
      table={havocTable}
      action={(shared) =>
        actionOf(recordHavoc, {
          ...shared,
          spell: form.values.spell,
          declared,
          targets: hit,
          wisdomTest: taken(test),
          reversed,
          concentrationCard: card,
        })
      }
    >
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
        <Field {...form.field('spell')} className="flex-1" placeholder="What it is called, if anything" />
        <Field {...number.field('count')} />
      </div>
    </Sheet>
  );
}

import { Shuffle } from 'lucide-react';
import * as v from 'valibot';
import { paradoxFields, recordHavoc } from '@/chronicle/paradox/entries';
import { peopleIn } from '@/chronicle/people';
import { act } from '@/chronicle/write';
import { drawCard } from '@/rules/awakening/card-test';
import {
  concentrationCard,
  concentrationLasts,
  distinct,
  havocPool,
  havocTable,
  TARGET_KINDS,
} from '@/rules/awakening/havoc';
import { choice, flag, text, whole } from '@/rules/fields';
import { sample } from '@/rules/random';
import { lasting } from '@/rules/rulings';
import { counted, listed } from '@/rules/words';
import { dice } from '@/store/dice';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/button';
import { CardTest, useCardTest } from '@/ui/card-test';
import { toggled } from '@/ui/choices';
import { Field } from '@/ui/field';
import { nameInText } from '@/ui/field-text';
import { useForm } from '@/ui/use-form';
import { taken, testParts, useChance, type Cast } from './cast';
import { Chips } from './chips';
import { Sheet } from './sheet';

const KEY = 'paradox/havoc';
const { spell, duration, targets, reversed } = paradoxFields;
const fields = { spell, kind: choice('Aimed at', TARGET_KINDS), concentration: flag('Concentration spell') };
const cardFields = { card: concentrationCard };
const listFields = { others: v.optional(text('Others here')) };
const countFields = { count: whole('How many', 1, 99) };
const namesSchema = v.array(v.string());
const OTHERS = { person: 'Others here', object: 'Objects here', place: 'Places here' };

export function Havoc({ cast }: { cast: Cast }) {
  const state = useChronicle();
  const form = useForm(`${KEY}/spell`, fields, { defaults: { kind: 'person' } });
  const { kind = 'person', concentration } = form.values;
  const list = useForm(`${KEY}/${kind}`, listFields);
  const [marked, setMarked] = useDraft(`${KEY}/${kind}/declared`, namesSchema, []);
  const people = [
    ...peopleIn(state, cast.scene).map(({ name }) => name),
    nameInText(state, cast.form.field('mage').text),
  ];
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
  const struck = sample(pool, count, random);

  const test = useCardTest(`${KEY}/wisdom`, { person: cast.mage?.id, pool: cast.wisdom, kind: 'Wisdom' });
  const drawn = useForm(`${KEY}/card`, cardFields);
  const card = concentration ? drawn.values.card : undefined;
  const lasts = concentration ? card && concentrationLasts(card) : '1 scene';
  const outcome = useForm(
    `${KEY}/outcome`,
    { duration, targets, reversed },
    {
      defaults: {
        duration: lasts ? lasting(lasts, state.rulings) : undefined,
        targets: listed(struck) || undefined,
        reversed: test.successes === undefined ? undefined : test.successes === 0,
      },
      computed: true,
    },
  );
  const { targets: hit, reversed: isReversed = false } = outcome.values;
  const verdict = test.successes === undefined ? 'A failed Wisdom test reverses it.' : 'It is not reversed.';

  return (
    <Sheet
      cast={cast}
      title={hit ? `Havoc strikes ${hit}` : 'Havoc'}
      lines={[
        present.length === 0 && !hit && 'Say what is here, and it picks at random.',
        isReversed ? 'The spell is reversed.' : verdict,
        struck.length > 0 && struck.length < count && `Only ${counted(struck.length, 'target')} can be struck.`,
        'No dismissing it; targets resist as usual.',
      ]}
      warning={!hit && present.length > 0 && `No other ${kind} is here. Pick a target of another kind.`}
      parts={[form, list, number, ...testParts(test), ...(concentration && !outcome.complete ? [drawn] : [])]}
      // The spell's own duration is an input, not a change to a result of Skein's.
      outcome={{ ...outcome, overrides: outcome.overrides.filter(({ label }) => concentration || label !== 'Lasts') }}
      receipt={test.receipt}
      table={havocTable}
      action={(shared) =>
        act(recordHavoc, {
          ...shared,
          spell: form.values.spell,
          declared,
          targets: hit,
          wisdomTest: taken(test),
          reversed: isReversed,
          concentrationCard: card,
        })
      }
    >
      <div className="flex flex-wrap items-start gap-x-3 gap-y-2">
        <Field {...form.field('kind')} segmented />
        <Field
          {...list.field('others')}
          label={OTHERS[kind]}
          className="flex-1 basis-40"
          placeholder="Commas between"
        />
      </div>
      <Chips
        label="Declared targets, which are spared"
        items={present}
        words={(name) => name}
        isOn={(name) => declared.includes(name)}
        onPick={(name) => setMarked(toggled(declared, name))}
      />
      <Field {...form.field('concentration')} hint="(lasts one card’s worth of turns)" />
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
      <fieldset>
        <legend className="font-semibold">Wisdom test</legend>
        <CardTest test={test} />
      </fieldset>
      <Field {...outcome.field('reversed')} />
      <div className="flex flex-wrap items-start gap-x-3 gap-y-2">
        <Field {...number.field('count')} />
        <Field
          {...outcome.field('targets')}
          className="flex-1 basis-56"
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
      </div>
      <Field {...form.field('spell')} placeholder="What it is called, if anything" />
    </Sheet>
  );
}

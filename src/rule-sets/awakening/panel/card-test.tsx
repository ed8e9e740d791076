import { Shuffle } from 'lucide-react';
import * as v from 'valibot';
import { choice, flag, whole } from '@/basics/fields';
import { joinReceipts } from '@/basics/receipt';
import { modifierInWords, modifiersOn } from '@/chronicle/effects/effects';
import { cardName, cardsField, cardTest, drawCards } from '@/rule-sets/awakening/rules/card-test';
import { appliesTo, TEST_KINDS, type TestKind } from '@/rule-sets/awakening/rules/test-kinds';
import { dice } from '@/store/dice';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Tick } from '@/ui/controls/choices';
import { Field } from '@/ui/forms/field';
import { Receipt } from '@/ui/forms/receipt';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';

const inputs = {
  pool: v.optional(whole('Pool', 0, 99)),
  cards: v.optional(cardsField('Card')),
  kind: v.optional(choice('Kind of test', TEST_KINDS)),
  cabal: flag('Cabal casting, +1'),
};
const outcome = { successes: whole('Successes', 0, 99) };
const ticksSchema = v.record(v.string(), v.boolean());

interface Tester {
  /** The id of the person who tests, whose penalties are then offered. */
  person?: string;
  /** Their pool, if their sheet gives it. */
  pool?: number;
  /** Penalties that apply to this kind of test come ticked. With none, the ST is asked. */
  kind?: TestKind;
}

/** A card test in progress. The successes follow from the pool and cards, or are typed. */
export function useCardTest(key: string, { person, pool, kind: given }: Tester = {}) {
  const state = useChronicle();
  const form = useForm(key, inputs, { defaults: { pool } });
  const kind = given ?? form.values.kind;
  const [ticks, setTicks] = useDraft(`${key}/modifiers`, ticksSchema, {});
  const offered = (person === undefined ? [] : modifiersOn(state, person))
    .map((modifier) => ({ ...modifier, words: `${modifierInWords(modifier)} · ${modifier.from}` }))
    .map((modifier, index, all) => {
      const twins = all.slice(0, index).filter(({ words }) => words === modifier.words).length;
      // The ST's tick holds for this person and kind of test alone.
      const id = [person, kind, modifier.words, twins].join();
      const on = ticks[id] ?? appliesTo(modifier.to, kind);
      return { ...modifier, on, toggle: () => setTicks({ ...ticks, [id]: !on }) };
    });
  const modifiers = offered.filter(({ on }) => on).map(({ from, value }) => ({ label: from, value }));
  const { pool: used, cards, cabal } = form.values;
  const drawn =
    used !== undefined && cards ? cardTest({ pool: used, cards, cabal, modifiers }, state.rulings) : undefined;
  const result = useResults(`${key}/result`, outcome, { successes: drawn?.successes });

  return {
    form,
    result,
    offered,
    asksKind: given === undefined && offered.length > 0,
    cards,
    successes: result.values.successes,
    receipt: drawn && joinReceipts(drawn.receipt, { overrides: result.overrides }),
    draw() {
      form.set({ cards: drawCards(dice) });
      result.reset();
    },
    reset() {
      form.reset();
      result.reset();
      setTicks(undefined);
    },
  };
}

export type CardTestState = ReturnType<typeof useCardTest>;

/** The pool, the card and the successes. `casting` offers the cabal's bonus. */
export function CardTest({ test, casting }: { test: CardTestState; casting?: boolean }) {
  const { form, result, offered, asksKind, cards, receipt } = test;

  return (
    <div className="flex flex-col gap-2">
      <div className="flex flex-wrap items-start gap-x-3 gap-y-2">
        <Field {...form.field('pool')} className="w-16" />
        <Field
          {...form.field('cards')}
          className="w-42"
          placeholder="A–10"
          onTyped={() => result.reset()}
          beside={
            <Button icon={Shuffle} onClick={() => test.draw()}>
              Draw
            </Button>
          }
        />
        <Field {...result.field('successes')} />
      </div>
      {casting && <Field {...form.field('cabal')} hint="(all take part, and the theme fits)" />}
      {asksKind && <Field {...form.field('kind')} />}
      {offered.map(({ words, on, toggle }, index) => (
        <Tick key={index} checked={on} onChange={toggle}>
          {words}
        </Tick>
      ))}
      {cards && !receipt && <p className="text-soft">Give the pool, and the successes follow.</p>}
      {cards && receipt && (
        <div className="flex items-center gap-2">
          {cards.map((card, index) => (
            <span
              key={index}
              aria-hidden
              className="grid h-14 w-10 shrink-0 place-items-center rounded-md border bg-paper font-serif text-2xl text-black playing-card"
            >
              {cardName(card)}
            </span>
          ))}
          <Receipt receipt={receipt} />
        </div>
      )}
    </div>
  );
}

/** A card test among other inputs. */
export function TitledTest({ title, test }: { title: string; test: CardTestState }) {
  return (
    <fieldset>
      <legend className="font-semibold">{title}</legend>
      <CardTest test={test} />
    </fieldset>
  );
}

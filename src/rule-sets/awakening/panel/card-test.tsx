import { Shuffle } from 'lucide-react';
import * as v from 'valibot';
import { choice, flag, whole } from '@/basics/fields';
import { cardTestResults, resolveCardTest, type Tester } from '@/rule-sets/awakening/record/card-test';
import { cardName, cardsField, drawCards } from '@/rule-sets/awakening/rules/card-test';
import { TEST_KINDS } from '@/rule-sets/awakening/rules/test-kinds';
import { dice } from '@/store/dice';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Tick } from '@/ui/controls/choices';
import { Field } from '@/ui/forms/field';
import { Receipt } from '@/ui/forms/receipt';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';

const inputs = {
  pool: v.optional(whole('Pool', 0, 99)),
  cards: v.optional(cardsField('Card')),
  kind: v.optional(choice('Kind of test', TEST_KINDS)),
  cabal: flag('Cabal casting, +1'),
};
const ticksSchema = v.record(v.string(), v.boolean());

/** What is typed of a card test, and what that resolves to. With no `kind` of test given, the ST is asked. */
export function useCardTest(key: string, { person, pool, kind }: Tester = {}) {
  const state = useChronicle();
  const form = useForm(key, inputs, { defaults: { pool } });
  const [ticks, setTicks] = useDraft(`${key}/modifiers`, ticksSchema, {});
  const calls = useOverrides(`${key}/result`, cardTestResults);
  const typed = { ...form.values, person, kind: kind ?? form.values.kind, ticks };
  const { data, computed, offered, cabal } = resolveCardTest(typed, calls.typed, state);
  const result = calls.over(computed);

  return {
    form,
    result,
    offered,
    cabal,
    asksKind: kind === undefined && offered.length > 0,
    cards: form.values.cards,
    receipt: data?.receipt,
    /** None while the Successes box is blank or cannot be read. */
    taken: result.complete && data,
    tick: (id: string, on: boolean) => setTicks({ ...ticks, [id]: on }),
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

interface Props {
  test: CardTestState;
  /** Offers the cabal's bonus. */
  casting?: boolean;
}

/** The pool, the card and the successes. */
export function CardBoxes({ test }: Props) {
  const { form, result } = test;
  return (
    <div className="flex flex-wrap items-start gap-x-3 gap-y-2 compact:gap-x-2">
      <Field {...form.field('pool')} className="w-16 compact:w-14" />
      <Field
        {...form.field('cards')}
        several
        className="w-42 compact:w-36"
        placeholder="A–10"
        onTyped={() => result.reset()}
        beside={
          <Button icon={Shuffle} className="compact:[&_svg]:hidden" onClick={() => test.draw()}>
            Draw
          </Button>
        }
      />
      <Field {...result.field('successes')} />
    </div>
  );
}

/** What bears on a test, and how it came out. `inRow` is for a form with width to spare, and no height. */
export function CardWorking({ test, casting, inRow }: Props & { inRow?: boolean }) {
  const { form, offered, cabal, asksKind, cards, receipt } = test;
  const layout = inRow
    ? 'flex-wrap items-center gap-x-4 **:[[role=note]]:flex-row **:[[role=note]]:flex-wrap **:[[role=note]]:gap-x-3'
    : 'flex-col gap-2';
  return (
    <div className={`flex empty:hidden ${layout}`}>
      {casting && cabal && (
        <Field
          {...form.field('cabal')}
          hint={`(all ${cabal.name ? `of ${cabal.name} ` : ''}take part, and the theme fits)`}
        />
      )}
      {asksKind && <Field {...form.field('kind')} />}
      {offered.map(({ id, words, on }) => (
        <Tick key={id} checked={on} onChange={(ticked) => test.tick(id, ticked)}>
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
              className={`grid shrink-0 place-items-center rounded-md border bg-paper font-serif text-black playing-card ${inRow ? 'h-8 w-6 text-lg' : 'h-14 w-10 text-2xl'}`}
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

export const CardTest = (props: Props) => (
  <div className="flex flex-col gap-2">
    <CardBoxes {...props} />
    <CardWorking {...props} />
  </div>
);

/** A card test among other inputs. */
export function TitledTest({ title, test }: { title: string; test: CardTestState }) {
  return (
    <fieldset>
      <legend className="font-semibold">{title}</legend>
      <CardTest test={test} />
    </fieldset>
  );
}

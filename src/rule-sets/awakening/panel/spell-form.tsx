import { useCallback, type ReactNode } from 'react';
import { lasting } from '@/basics/rulings';
import type { Journal } from '@/chronicle/log/journal';
import {
  castFields,
  resolveSpell,
  spellResults,
  spellsCastBy,
  type Casting,
  type SpellInputs,
} from '@/rule-sets/awakening/record/resolve-spell';
import { castSpell } from '@/rule-sets/awakening/record/spell-entry';
import { mayHaveGnosis } from '@/rule-sets/awakening/record/traits';
import { clearDrafts } from '@/store/drafts';
import { useSelectedScene } from '@/store/selected-scene';
import { useChronicle } from '@/store/store';
import { Field } from '@/ui/forms/field';
import { nameInText } from '@/ui/forms/field-text';
import { Foot } from '@/ui/forms/foot';
import { Form } from '@/ui/forms/form';
import { useBackToTop } from '@/ui/forms/scrolling';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';
import { Warnings } from '@/ui/page/layout';
import { EarlierSpells } from '@/ui/play/earlier-spells';
import { Consequences } from '@/ui/pools/consequences';
import { useConsequences } from '@/ui/pools/use-consequences';
import { CardBoxes, CardWorking, useCardTest } from './card-test';
import { SPELL, SPELL_PLAN, type Filled, type FormPart } from './form-part';
import { NumberButtons } from './number-buttons';
import { allRead, testParts } from './sub-forms';

const defaults = { aspect: 'vulgar', dots: 1, duration: lasting('1 scene', {}) } as const;
const clearAll = () => [SPELL, SPELL_PLAN].forEach((key) => clearDrafts(key));

/** What is typed of the spell itself. */
function useSpell() {
  const state = useChronicle();
  const scene = useSelectedScene();
  const form = useForm(SPELL, castFields, { defaults, personal: ['mana'] });
  const test = useCardTest(`${SPELL}/test`, { person: form.values.caster, kind: 'Another spell' });
  const calls = useOverrides(`${SPELL_PLAN}/outcome`, spellResults);
  const newcomer = nameInText(state, form.field('caster').text).trim() || undefined;
  const resolve = (more: Partial<SpellInputs>) =>
    resolveSpell({ ...form.values, scene, newcomer, test: test.taken, ...more }, calls.typed, state);
  const { casting, computed } = resolve({});
  return { form, test, resolve, casting, results: calls.over(computed) };
}

interface Props {
  spell: ReturnType<typeof useSpell>;
  parts: readonly FormPart[];
}

function TheSpell({ spell: { form, test, results }, parts }: Props) {
  const { caster } = form.values;
  const potency = results.field('potency');
  const spellsOf = useCallback(
    function* (journal: Journal, by: string) {
      yield* spellsCastBy(journal, by);
      for (const part of parts) yield* part.earlier?.(journal, by) ?? [];
    },
    [parts],
  );
  return (
    <div className="card-tight col-span-full">
      <div className="flex flex-wrap items-start gap-x-3 gap-y-2">
        <Field {...form.field('caster')} offer={mayHaveGnosis} className="flex-1 basis-56 @max-3xl:basis-full" />
        <div className="flex min-w-0 flex-2 basis-112 flex-col gap-1.5">
          <div className="flex flex-wrap items-start gap-x-3 gap-y-2">
            <Field {...form.field('name')} className="flex-1 basis-32" placeholder="Its name, if any" />
            <Field {...form.field('aspect')} className="w-34 phone:grow" />
            <Field {...form.field('duration')} className="w-32 phone:grow" />
            <Field {...form.field('mana')} className={form.field('mana').error ? 'w-32' : 'w-14'} placeholder="0" />
          </div>
          <EarlierSpells
            {...{ caster, spellsOf }}
            onPick={(plan) => {
              clearAll();
              form.reset();
              form.set({ ...plan, caster });
              results.set(plan);
            }}
          />
        </div>
      </div>
      <div className="flex flex-wrap items-start justify-between gap-x-3 gap-y-2">
        <NumberButtons {...form.field('dots')} />
        <fieldset aria-label="Casting test">
          <CardBoxes test={test} />
        </fieldset>
        <NumberButtons {...potency} suggestion={test.taken && potency.suggestion} />
      </div>
      <CardWorking test={test} casting={caster !== undefined} inRow />
    </div>
  );
}

function Whole({ spell, parts, filled }: Props & { filled: readonly Filled[] }) {
  const { form, test, results, casting } = spell;
  const resolve = (values: Partial<SpellInputs> = {}) =>
    spell.resolve({ ...values, parts: filled.map((part) => part.resolve) });
  const { consequences, warnings } = resolve();
  const toTop = useBackToTop();
  const costs = useConsequences(`${SPELL}/consequences`, consequences);
  return (
    <Form
      form={form}
      label="Cast a spell"
      className="one-hand flex flex-col gap-3 **:scroll-mb-16 @3xl:grid @3xl:items-start @3xl:grid-cols-[minmax(0,1fr)_17.5rem]"
      action={(values) => {
        const { data, consequences: final } = resolve(values);
        const settled = costs.settle(final);
        const ready = [results.ready(), allRead(testParts(test)), ...filled.map((part) => part.ready())].every(Boolean);
        return ready && settled && data ? castSpell({ ...data, consequences: settled }) : undefined;
      }}
      onRecorded={() => {
        clearAll();
        toTop();
      }}
    >
      <TheSpell {...{ spell, parts }} />
      {filled.map(({ view }, place) => (
        <div key={place} className="min-w-0">
          {view}
        </div>
      ))}
      <div className="sticky bottom-0 z-10 col-span-full -my-2 bg-page py-2 *:flex-nowrap *:items-end *:gap-x-3 *:bg-page @max-3xl:contents @3xl:[&_.foot-row]:w-70 @3xl:[&_.foot-row]:flex-none">
        <Foot
          gist={
            casting.failed
              ? 'The spell fails'
              : [casting.potency !== undefined && `Potency ${casting.potency}`, costs.words].filter(Boolean).join(' · ')
          }
          broken={[...warnings, ...costs.warnings]}
          above={
            <>
              <Warnings of={casting.failed ? ['With no successes, the spell fails.', ...warnings] : warnings} />
              <Consequences of={costs} />
            </>
          }
        >
          Record
        </Foot>
      </div>
    </Form>
  );
}

/** Each part holds its own typing, so each wraps the rest of the form, and hands on what it has. */
function filledIn(
  [next, ...rest]: readonly FormPart[],
  casting: Casting,
  draw: (filled: Filled[]) => ReactNode,
  sofar: Filled[] = [],
): ReactNode {
  if (!next) return draw(sofar);
  return <next.Part casting={casting}>{(own) => filledIn(rest, casting, draw, [...sofar, own])}</next.Part>;
}

export function SpellForm({ parts }: Pick<Props, 'parts'>) {
  const spell = useSpell();
  return filledIn(parts, spell.casting, (filled) => <Whole {...{ spell, parts, filled }} />);
}

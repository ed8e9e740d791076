// What each type of Paradox gives to the form that it stands in: its own panel's, or the one for a whole spell.
import type { ReactNode } from 'react';
import type { Fields } from '@/basics/fields';
import type { RulesTable as Table } from '@/basics/table';
import type { EntryType } from '@/chronicle/log/entry';
import { allRead, type SubForm } from '@/rule-sets/awakening/panel/sub-forms';
import type { CastInputs, ResolvedParadox } from '@/rule-sets/paradox/record/bad-cast';
import type { Binding } from '@/ui/forms/binding';
import { Field } from '@/ui/forms/field';

export type DataOf<Type> = Type extends EntryType<infer Data> ? Data : never;

export interface Particulars<Data> {
  entry: EntryType<Data>;
  /** This type's resolve, with all else that is typed. It is called again to record, when a new mage has an id. */
  resolve: (cast: CastInputs) => Omit<ResolvedParadox<Data, Fields>, 'computed'>;
  /** The trait that this type reads, besides Wisdom. */
  trait?: 'path' | 'vice' | 'gnosis';
  /** The outcome in a few words, and at more length. */
  title: string;
  lines: readonly (string | false | undefined)[];
  /** The computed values, which the ST may type over. */
  results: { ready(): boolean; field(name: 'duration'): Binding };
  /** Stands beside the duration. */
  figure?: Binding;
  /** Stands above the duration. */
  extra?: ReactNode;
  parts: readonly SubForm[];
  /** Its first three columns are shown. The lines and the picks spell out the rest for this cast. */
  table: Table;
  row?: number;
  /** Its picks and tests. */
  controls: ReactNode;
}

type Own<Key extends keyof Particulars<unknown>> = Pick<Particulars<unknown>, Key>;

export const isReady = ({ results, parts }: Own<'results' | 'parts'>): boolean =>
  [results.ready(), allRead(parts)].every(Boolean);

/** The mage's numbers that this type reads. A mistake stays in view whichever type is picked, since it stops them all. */
export function MageTraits({
  field,
  trait,
}: Own<'trait'> & { field: (name: 'wisdom' | 'path' | 'vice' | 'gnosis') => Binding }) {
  const traits = (['path', 'vice', 'gnosis'] as const).filter((name) => name === trait || field(name).error);
  return (
    <>
      <Field {...field('wisdom')} className="w-16" />
      {traits.map((name) => (
        <Field key={name} {...field(name)} className="min-w-28 flex-1" />
      ))}
    </>
  );
}

export function Figures({
  results,
  figure,
  isHavoc,
  label,
}: Own<'results' | 'figure'> & { isHavoc: boolean; label?: string }) {
  return (
    <>
      <Field
        {...results.field('duration')}
        label={label}
        className="flex-1 basis-28"
        placeholder={isHavoc ? 'As the spell' : 'By Wisdom'}
      />
      {figure && <Field {...figure} className={figure.error || figure.suggestion ? '' : 'w-16'} />}
    </>
  );
}

/** For a row of fields, so that a message or an offer under one does not crush it. */
export const FIELD_ROW = 'flex flex-wrap items-start gap-x-3 gap-y-2 *:has-[[role=alert]]:w-auto *:has-[.link]:w-min';

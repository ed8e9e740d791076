import { Fragment } from 'react';
import { specOf } from '@/basics/fields';
import { valueInWords } from '@/basics/leaves';
import { modifierInWords, modifiersOn } from '@/chronicle/effects/effects';
import { setsInUse } from '@/chronicle/engine';
import { traitOf, traitsOf } from '@/chronicle/people/traits';
import type { Person } from '@/chronicle/state';
import type { Running } from '@/chronicle/time/agenda';
import { useAgenda, useChronicle, useEngine } from '@/store/store';
import { RunningList } from '@/ui/play/running-row';

function RunningHere({ title, running }: { title: string; running: readonly Running[] }) {
  return (
    <div>
      <h3 className="text-lg text-thread">{title}</h3>
      {running.length === 0 && <p className="text-soft">Nothing.</p>}
      <RunningList label={title} running={running} />
    </div>
  );
}

/** "What is on me, and for how long?", across every rule set. */
export function PersonSummary({ person }: { person: Person }) {
  const state = useChronicle();
  const { running, due } = useAgenda();
  const scene = state.scenes[person.scene]?.name;
  const around = running.filter(({ bearer, quiet }) => bearer.id === person.scene && !quiet);
  const owed = due.filter(({ on }) => on?.id === person.id);
  const modifiers = modifiersOn(state, person.id);
  const sheet = traitsOf(setsInUse(useEngine(), state)).flatMap((trait) => {
    const value = traitOf(person, trait);
    return value === undefined ? [] : { label: specOf(trait.schema).label, value: valueInWords(trait.schema, value) };
  });
  return (
    <div className="flex flex-col gap-3">
      <h2 className="text-2xl">{person.name}</h2>
      {modifiers.length > 0 && (
        <p className="flex flex-wrap gap-1.5">
          {modifiers.map((modifier, index) => (
            <span key={index} className="tag">
              {modifierInWords(modifier)}
            </span>
          ))}
        </p>
      )}
      {owed.map(({ id, title }) => (
        <p key={id} className="text-amber">
          Due: {title}
        </p>
      ))}
      <RunningHere title={`On ${person.name}`} running={running.filter(({ bearer }) => bearer.id === person.id)} />
      {around.length > 0 && <RunningHere title={`Around them in ${scene}`} running={around} />}
      <p className="border-t pt-2 text-soft">
        In <span className="text-ink">{scene}</span>
        {sheet.map(({ label, value }) => (
          <Fragment key={label}>
            {' · '}
            {label}&nbsp;<span className="text-ink">{value}</span>
          </Fragment>
        ))}
      </p>
    </div>
  );
}

import { modifierInWords, modifiersOn } from '@/chronicle/effects/effects';
import { bearerOf, type Person } from '@/chronicle/state';
import type { Running } from '@/chronicle/time/agenda';
import { useAgenda, useChronicle } from '@/store/store';
import { useShowMore } from '@/ui/controls/show-more';
import { RunningRow } from './running-row';

function Part({ title, running, where }: { title: string; running: readonly Running[]; where?: boolean }) {
  const state = useChronicle();
  const [shown, more] = useShowMore(running, 8);
  return (
    <div>
      <h3 className="text-lg text-thread">{title}</h3>
      {running.length === 0 && <p className="text-soft">Nothing.</p>}
      <ul aria-label={title} className="-mx-2">
        {shown.map((each) => (
          <RunningRow
            key={each.id}
            running={each}
            bearerName={where ? (each.room ?? bearerOf(state, each.bearer)?.name) : undefined}
          />
        ))}
      </ul>
      {more}
    </div>
  );
}

/** "What is on me, and for how long?", across every rule set. */
export function OnPerson({ person }: { person: Person }) {
  const state = useChronicle();
  const { running, due } = useAgenda();
  const own = running.filter(({ bearer }) => bearer.id === person.id);
  const cast = running.filter(({ bearer, by }) => by === person.id && bearer.id !== person.id);
  const around = running.filter(({ bearer, quiet, by }) => bearer.id === person.scene && !quiet && by !== person.id);
  const owed = due.filter(({ on }) => on?.id === person.id);
  const modifiers = modifiersOn(state, person.id);
  return (
    <>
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
      <Part title={`On ${person.name}`} running={own} />
      {cast.length > 0 && <Part title={`Cast or hung by ${person.name}`} running={cast} where />}
      {around.length > 0 && <Part title={`Around them in ${state.scenes[person.scene]?.name}`} running={around} />}
    </>
  );
}

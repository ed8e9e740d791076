import { Printer } from 'lucide-react';
import { useState } from 'react';
import { comparable, counted, matcher } from '@/basics/words';
import { checkIn, checkInNight, isPresent } from '@/chronicle/people/check-in';
import { roster } from '@/chronicle/people/people';
import { isSleeper, player, traitOf } from '@/chronicle/people/traits';
import type { Person } from '@/chronicle/state';
import { recordEntry } from '@/store/actions';
import { useChronicle } from '@/store/store';
import { Button, LinkButton } from '@/ui/controls/button';
import { Tick } from '@/ui/controls/choices';
import { keyOf } from '@/ui/controls/keys';
import { useShowMore } from '@/ui/controls/show-more';
import { hand } from '@/ui/page/hand';
import { Empty, Page } from '@/ui/page/layout';
import { hrefOf } from '@/ui/page/route';

const MOST_SHOWN = 60;

export function CheckIn() {
  const state = useChronicle();
  const [query, setQuery] = useState('');
  const night = checkInNight(state);
  const everyone = roster(state);
  const matches = matcher(query);
  const sought = query.trim() !== '';
  // The ST's own Sleepers would only lengthen the list, but a search finds them.
  const found = everyone.filter((person) =>
    sought
      ? matches(`${person.name} ${traitOf(person, player) ?? ''}`)
      : !isSleeper(person) || player.id in person.traits || isPresent(state, person.id),
  );
  const [shown, more] = useShowMore(found, MOST_SHOWN);
  const waiting = found.filter(({ id }) => !isPresent(state, id));
  const here = everyone.filter(({ id }) => isPresent(state, id)).length;
  const tick = (people: readonly Person[], present: boolean) =>
    void recordEntry(checkIn, { people: people.map(({ id }) => id), present, night });
  // A whole name means its bearer, or Enter could never reach Ann while there is an Anna.
  const named = found.filter((person) =>
    [person.name, traitOf(person, player) ?? ''].some((name) => comparable(name) === comparable(query)),
  );
  const meant = named.length > 0 ? named : found;
  const only = sought && meant.length === 1 ? meant.find(({ id }) => !isPresent(state, id)) : undefined;

  return (
    <Page
      title="Check-in"
      actions={
        <>
          <span className="text-soft">{`Night ${night}: ${counted(here, 'person', 'people')} here`}</span>
          <LinkButton icon={Printer} href={hrefOf('slips', { who: 'present' })}>
            <span className="phone:sr-only">Slips for those here</span>
          </LinkButton>
        </>
      }
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 phone:-mb-2">
        <input
          type="search"
          aria-label="Player or character"
          placeholder="Player or character"
          className="input max-w-80 phone:w-auto phone:flex-1 phone:basis-40"
          // An on-screen keyboard would cover the list.
          autoFocus={!hand.isFinger}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={(event) => {
            if (keyOf(event) !== 'Enter' || !only) return;
            tick([only], true);
            setQuery('');
          }}
        />
        <p
          aria-live="polite"
          className="mr-auto min-w-0 text-soft phone:order-1 phone:min-h-5.5 phone:basis-full phone:truncate"
        >
          {only && `Enter checks in ${only.name}.`}
        </p>
        <Button look="quiet" disabled={waiting.length === 0} onClick={() => tick(waiting, true)}>
          Tick all listed
        </Button>
      </div>
      {found.length === 0 && (
        <Empty>
          {sought ? `No player or character matches “${query.trim()}”.` : 'Add people on the Roster first.'}
        </Empty>
      )}
      <ul aria-label="People" className="grid grid-cols-1 gap-2 @lg:grid-cols-2 @3xl:grid-cols-3">
        {shown.map((person) => {
          const present = isPresent(state, person.id);
          return (
            <li
              key={person.id}
              className={`flex min-h-15 items-center rounded-xl border pr-1 pl-3 ${present ? 'border-thread bg-chosen' : 'bg-card'}`}
            >
              <Tick
                className="min-w-0 grow items-center py-1.5"
                checked={present}
                onChange={(on) => tick([person], on)}
              >
                {person.name} <span className="block text-soft">{traitOf(person, player)}</span>
              </Tick>
              <LinkButton
                look="quiet"
                icon={Printer}
                aria-label={`Slip for ${person.name}`}
                href={hrefOf('slips', { person: person.id })}
              />
            </li>
          );
        })}
      </ul>
      {more}
    </Page>
  );
}

import { chooseGames, gamesOf, resolveGames } from '@/chronicle/games';
import { actionOf } from '@/chronicle/log/write';
import { checkIn, checkInNight } from '@/chronicle/people/check-in';
import { lastRooms, reopenRooms } from '@/chronicle/time/last-rooms';
import { anyone, chance, type Move } from '../../support/move';

// The start of a night.
export const moves: Move[] = [
  {
    weight: 4,
    make(s) {
      const person = anyone(s);
      return (
        person &&
        actionOf(checkIn, { people: [person.id], present: !chance(s, 4), night: checkInNight(s.journal.state) })
      );
    },
  },
  {
    weight: 4,
    make(s) {
      const rooms = lastRooms(s.journal).slice(0, 3);
      return rooms.length > 0 ? actionOf(reopenRooms, { rooms }) : undefined;
    },
  },
  {
    weight: 0.3,
    make(s) {
      const { sets } = s.journal.engine;
      return actionOf(
        chooseGames,
        resolveGames(
          sets,
          gamesOf(sets).filter(() => !chance(s, 4)),
        ),
      );
    },
  },
];

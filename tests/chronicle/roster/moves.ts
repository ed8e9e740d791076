import { importPeople } from '@/chronicle/roster/merge';
import { anyone, anyScene, chance, type Move } from '../../support/move';

export const moves: Move[] = [
  {
    weight: 0.7,
    make(s, scale) {
      const room = Object.keys(s.journal.state.people).length < scale.people + 2;
      const names = new Set([anyone(s)?.name, anyone(s)?.name, room ? `Guest ${s.random(1, 999)}` : undefined]);
      const people = [...names]
        .filter((name) => name !== undefined)
        .map((name, index) => ({
          row: index + 2,
          name,
          traits: { willpower: s.random(1, 10), ...(chance(s, 3) && { kind: chance(s, 2) ? 'sleeper' : 'mage' }) },
        }));
      return importPeople(people, anyScene(s));
    },
  },
];

// Two mages in a paused Hall, and a Yard, for the tests of hung spells.
import { must } from '@/basics/problem';
import { addPeople } from '@/chronicle/people/entries';
import { openScene } from '@/chronicle/time/scene-entries';
import { spellWithId } from '@/rule-sets/hung-spells/record/spell';
import { newScript } from '../../support/random-play';
import { hangWard } from './hung-spell';

export function atTable() {
  const s = newScript();
  const [hall, yard] = ['Hall', 'Yard'].map((name) => s.recordEntry(openScene, { name, mode: 'paused' }));
  const sheet = { willpower: 5, quintessence: 6, prime: 3, forces: 5, mind: 5 };
  const people = [
    { name: 'Ann', traits: { ...sheet, arete: 3 } },
    { name: 'Bo', traits: { ...sheet, arete: 5 } },
  ];
  s.recordEntry(addPeople, { scene: hall, people });
  return {
    s,
    hall,
    yard,
    ann: s.person('Ann'),
    bo: s.person('Bo'),
    hang: (changes = {}) => must(s.tryAction(hangWard({ scene: hall, ...changes }))),
    spell: (id) => spellWithId(s.state, id),
  };
}

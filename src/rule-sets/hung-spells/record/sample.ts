import { must } from '@/basics/problem';
import type { Script } from '@/chronicle/script';
import { parseSpheres } from '@/rule-sets/ascension/rules/spheres';
import { enterSpell } from './casting-entries';
import type { Design } from './fields';
import { resolveRolled } from './resolve-hanging';

type Sketch = Pick<Design, 'name' | 'triggers'> & Partial<Design>;

const GUEST_LIST = [
  'anyone comes through the ballroom doors after the clock in the hall has struck nine, without first handing the porter a white card with the Ashgrove heron on it, unless that person wears the grey livery of the house and carries a tray in both hands, or walks arm in arm with Lady Ashgrove, or says aloud, before taking a third step, the words “the heron stands in still water”',
  'anyone in the room takes off a mask, their own or another’s, before the orchestra has played the last waltz, where taking off means that both eyes and the whole of the nose can be seen from the musicians’ gallery for a slow count of five, and lifting it to drink, to sneeze or to kiss a hand does not count',
  'anyone draws a blade longer than a fruit knife, or points a pistol, a wand, a cane or a furled umbrella at the host, or climbs on a chair, a table or another guest in order to reach the chandelier, or lays a hand on the rope that holds it up, or asks a servant, in whatever language, where that rope is tied off',
];

export function playSample(script: Script): void {
  const hang = (caster: string, spheres: string, successes: number, sketch: Sketch, tonight = false) => {
    const { id, traits } = script.state.people[script.person(caster)] ?? {};
    const design = { caster: id, arete: Number(traits?.arete), spheres: must(parseSpheres(spheres)), ...sketch };
    const { data } = resolveRolled({ design, pooled: tonight }, { successes }, script.state);
    if (!data) throw new Error(`The sample's ${sketch.name} is not a whole spell.`);
    // What was spent on an earlier night has come back, and its Paradox has left the pools.
    script.recordEntry(enterSpell, tonight ? data : { ...data, consequences: [] });
  };
  hang('Magister Vane', 'Forces 3, Prime 2', 3, {
    name: 'Fire ward',
    effect: 'A sheet of flame fills the doorway and burns whoever stands in it.',
    vulgar: true,
    anchor: 'Iron door knocker',
    place: 'Crypt stair',
    triggers: [{ words: 'the crypt door opens' }, { join: 'and', words: 'nobody has knocked three times' }],
    tamperSwitch: true,
    notes: 'Ida knows about the knock.',
  });
  hang('Odile Ferrant', 'Life 3', 4, {
    name: 'Mending draught',
    effect: 'Closes the drinker’s wounds.',
    anchor: 'Blue glass vial',
    carrier: script.person('Lady Ashgrove'),
    triggers: [{ words: 'someone drinks from the vial' }],
  });
  hang('Magister Vane', 'Forces 2', 5, {
    name: 'Lights out',
    effect: 'Every flame and bulb in the ballroom dies.',
    anchor: 'Great chandelier',
    place: 'Ballroom',
    triggers: GUEST_LIST.map((words, index) => (index === 0 ? { words } : { join: 'or', words })),
  });
  hang(
    'Odile Ferrant',
    'Mind 2',
    2,
    {
      name: 'Second thoughts',
      effect: 'The thief is seized by dread, and wants only to leave.',
      anchor: 'Silver reliquary',
      place: 'Library',
      triggers: [{ words: 'someone touches it meaning to steal it', needs: { mind: 2 } }],
    },
    true,
  );
  hang('Juno Okafor', 'Entropy 2', 2, {
    name: 'Bad penny',
    effect: 'The nearest firearm jams.',
    anchor: 'Bent penny',
    carrier: script.person('Juno Okafor'),
    triggers: [{ words: 'a gun is pointed at whoever holds the penny' }],
  });
}

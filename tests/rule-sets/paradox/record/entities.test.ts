import { expect, test } from 'vitest';
import { DAY } from '@/basics/duration';
import { must } from '@/basics/problem';
import { startFight } from '@/chronicle/fights/entries';
import { actingIn } from '@/chronicle/fights/order';
import { undo } from '@/chronicle/log/write';
import { addPeople, removePeople } from '@/chronicle/people/entries';
import { roster } from '@/chronicle/people/people';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { openScene } from '@/chronicle/time/scene-entries';
import { skip } from '@/chronicle/time/time-entries';
import { banish, recordManifestation } from '@/rule-sets/paradox/record/manifestation-entries';
import { bringInAsPerson, resolveManifestation } from '@/rule-sets/paradox/record/resolve-manifestation';
import { ENGINE } from '../../../support/engine';
import { newScript } from '../../../support/random-play';

function crypt() {
  const s = newScript();
  const scene = s.recordEntry(openScene, { name: 'Crypt', mode: 'turns' });
  s.recordEntry(addPeople, {
    scene,
    people: [{ name: 'Ida', traits: { kind: 'mage', player: 'Sam', health: 9, paradox: 3 } }],
  });
  function bring(inputs: object) {
    const cast = { mage: s.person('Ida'), scene, wisdom: 4, ...inputs };
    const effect = s.recordResolved(recordManifestation, resolveManifestation(cast, {}, s.state));
    must(s.tryAction(bringInAsPerson(effect)));
    return effect;
  }
  const marks = (name: string) =>
    agendaOf(s.state, ENGINE.sets).running.flatMap(({ bearer, label }) => (bearer.id === s.person(name) ? label : []));
  return { s, scene, bring, marks, names: () => roster(s.state).map(({ name }) => name) };
}

test('each entity has a name of its own, and only the mage’s equal has their numbers', () => {
  const { s, scene, bring, names } = crypt();
  for (const inputs of [{ dots: 1 }, { dots: 1 }, { dots: 4 }, { dots: 2, name: 'Ida' }]) bring(inputs);
  expect(names()).toEqual(['Ida', 'Ida 1', 'Ida’s equal', 'Ida’s gremlin', 'Ida’s gremlin 1']);
  const [equal, gremlin] = ['Ida’s equal', 'Ida’s gremlin'].map((name) => s.state.people[s.person(name)]!);
  expect(equal!.traits).toEqual({ kind: 'other', health: 9, notes: expect.stringContaining('as the mage') });
  expect(gremlin!.traits).toEqual({ kind: 'other', notes: expect.stringContaining('Rank 1–2') });
  expect(gremlin!.scene).toBe(scene);
});

test('it comes in once, by one entry, and may come again after it is removed', () => {
  const { s, bring, names } = crypt();
  const effect = bring({ dots: 5, name: 'Old Tallow' });
  expect(s.tryAction(bringInAsPerson(effect))).toMatchObject({ problem: { message: 'It is on the roster already.' } });
  must(s.tryAction(undo));
  expect(names()).toEqual(['Ida']);
  must(s.tryAction(bringInAsPerson(effect)));
  s.recordEntry(removePeople, { people: [s.person('Old Tallow')] });
  must(s.tryAction(bringInAsPerson(effect)));
  expect(names()).toEqual(['Ida', 'Old Tallow']);
});

test('banishing takes the person too, and one whose time runs out is marked', () => {
  const { s, scene, bring, names, marks } = crypt();
  const effect = bring({ dots: 5, name: 'Old Tallow' });
  bring({ dots: 1, name: 'Pip' });
  expect(marks('Pip')).toEqual(['Manifestation of Ida']);
  s.recordEntry(banish, { effect });
  expect([names(), s.state.effects[effect]]).toEqual([['Ida', 'Pip'], undefined]);
  s.recordEntry(skip, { scene, seconds: DAY });
  expect(marks('Pip')).toEqual(['Gone back to the Abyss']);
});

test('it fights like anyone, and leaves the order when it is banished', () => {
  const { s, scene, bring } = crypt();
  const effect = bring({ dots: 5, name: 'Old Tallow' });
  const fighters = ['Ida', 'Old Tallow'].map((name, initiative) => ({ person: s.person(name), initiative }));
  s.recordEntry(startFight, { scene, fighters });
  expect(actingIn(s.state, scene)).toBe(s.person('Old Tallow'));
  s.recordEntry(banish, { effect });
  expect(actingIn(s.state, scene)).toBe(s.person('Ida'));
});

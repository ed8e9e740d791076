import { listed } from '@/basics/words';
import { secondsLeft } from '@/chronicle/effects/effects';
import { valuesOf } from '@/chronicle/plain';
import { bearerOf, onPerson, onScene, sceneOf, type Chronicle, type Effect } from '@/chronicle/state';
import type { Agenda, Running } from '@/chronicle/time/agenda';
import { momentOf } from '@/chronicle/time/clock';
import { manifestationInForce } from './manifestation-entries';
import { owedTests, testId } from './owed-tests';

export const WISDOM_DUE = 'wisdom-test';

declare module '@/chronicle/time/agenda' {
  interface DueSubjects {
    [WISDOM_DUE]: { effect: string };
  }
}

/** The effects of Paradox that have not ended. */
export const paradoxesInForce = (state: Chronicle): Effect[] =>
  valuesOf(state.effects).filter((effect) => effect.facts?.paradox && secondsLeft(state, effect) > 0);

/** The realm of each Anomaly in a scene, repeats and all. */
export const realmsIn = (state: Chronicle, scene: string, inForce = paradoxesInForce(state)): string[] =>
  inForce.flatMap(({ facts, bearer, leftIn }) =>
    facts?.paradox?.type === 'anomaly' && leftIn === undefined && sceneOf(state, bearer) === scene
      ? facts.paradox.realm
      : [],
  );

/** "Stygia ×2 and Aether". */
export const realmsInWords = (realms: readonly string[]): string =>
  listed(
    [...new Set(realms)].map((realm) => {
      const count = realms.filter((each) => each === realm).length;
      return count > 1 ? `${realm} ×${count}` : realm;
    }),
  );

/** Marks each person who is an entity with whose they are, or that their Manifestation is over. */
const entityMarks = (state: Chronicle): Running[] =>
  Object.entries(state.sets.entities).map(([person, id]) => {
    const effect = manifestationInForce(state, id);
    const mark = { id: `${person}.entity`, bearer: onPerson(person), route: 'paradox' };
    return effect
      ? { ...mark, label: `Manifestation of ${bearerOf(state, effect.bearer)?.name}`, ends: 'while it lasts' }
      : { ...mark, label: 'Gone back to the Abyss', ends: 'until removed', warning: true };
  });

export function paradoxAgenda(state: Chronicle): Partial<Agenda> {
  const inForce = paradoxesInForce(state);
  const overlaps = Object.keys(state.scenes).flatMap((scene): Running | [] => {
    const realms = realmsIn(state, scene, inForce);
    if (realms.length < 2) return [];
    const label = `Anomalies: ${realmsInWords(realms)}`;
    return {
      id: `${scene}.anomalies`,
      label,
      bearer: onScene(scene),
      ends: 'while they overlap',
      route: 'paradox',
      inSceneBar: true,
    };
  });
  return {
    running: [...overlaps, ...entityMarks(state)],
    due: owedTests(state).map(({ effect, type, label, mage, since }) => ({
      id: testId(effect),
      kind: WISDOM_DUE,
      about: { effect },
      on: onPerson(mage),
      title: `${state.people[mage]?.name}: Wisdom test`,
      detail: `If it fails, ${label} ${type === 'havoc' ? 'is reversed' : 'spreads'}`,
      since: momentOf(state, onPerson(mage), since),
    })),
  };
}

import { listed } from '@/basics/words';
import { secondsLeft } from '@/chronicle/effects/effects';
import { onPerson, onScene, sceneOf, type Chronicle, type Effect } from '@/chronicle/state';
import type { Agenda } from '@/chronicle/time/agenda';
import { momentOf } from '@/chronicle/time/clock';
import { owedTests, testId } from './owed-tests';

export const WISDOM_DUE = 'wisdom-test';

declare module '@/chronicle/time/agenda' {
  interface DueSubjects {
    [WISDOM_DUE]: { effect: string };
  }
}

/** The effects of Paradox that have not ended. */
export const paradoxesInForce = (state: Chronicle): Effect[] =>
  Object.values(state.effects).filter((effect) => effect.facts?.paradox && secondsLeft(state, effect) > 0);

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

export function paradoxAgenda(state: Chronicle): Partial<Agenda> {
  const inForce = paradoxesInForce(state);
  return {
    running: Object.keys(state.scenes).flatMap((scene) => {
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
    }),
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

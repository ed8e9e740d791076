import { modifierInWords } from '@/chronicle/effects/effects';
import type { Engine } from '@/chronicle/engine';
import { sceneAt } from '@/chronicle/log/settings';
import { conditionOf } from '@/chronicle/pools/condition';
import { woundsInWords } from '@/chronicle/pools/wounds';
import { onPerson, sceneOf, type Bearer, type Chronicle } from '@/chronicle/state';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { endInWords } from '@/chronicle/time/in-words';

export interface Carried {
  scene: string;
  /** Whom it is on. */
  person?: string;
  /** Who cast it. */
  by?: string;
  words: string;
  /** The words say whom it is on. */
  named?: boolean;
}

/** "2 lethal, down · Willpower 3 of 6". A pool that gathers is among what is running. */
function wearOf(engine: Engine, state: Chronicle, person: string): string {
  const { health, pools } = conditionOf(engine, state, person);
  const levels = pools.flatMap(({ pool, level: { left, full } }) =>
    full === undefined || left === full ? [] : `${pool.label} ${left} of ${full}`,
  );
  return [`${woundsInWords(health)}${health.down ? ', down' : ''}`, ...levels].filter(Boolean).join(' · ');
}

/** What is running, armed, owed, wounded and spent. */
export function carriedOver(engine: Engine, state: Chronicle): Carried[] {
  const { running, due } = agendaOf(state, engine.sets);
  const on = (bearer: Bearer) => ({
    scene: sceneOf(state, bearer),
    person: bearer.kind === 'person' ? bearer.id : undefined,
  });
  return [
    ...running
      .filter(({ inSceneBar, sumsUp }) => !inSceneBar && !sumsUp)
      .map((each) => {
        const words = [`${each.label}, ${endInWords(state, each)}`, ...(each.modifiers ?? []).map(modifierInWords)];
        // A rule set's note says how the thing stands.
        if (each.route && each.note) words.push(each.note);
        return { ...on(each.bearer), scene: sceneAt(state, each), by: each.by, words: words.join(' · ') };
      }),
    ...due.map(({ on: bearer, since, title, count = 1 }) => ({
      ...(bearer ? on(bearer) : { scene: since.scene }),
      named: true,
      words: `Due: ${title}${count > 1 ? ` ×${count}` : ''}`,
    })),
    ...Object.keys(state.people).flatMap((person) => {
      const words = wearOf(engine, state, person);
      return words ? { ...on(onPerson(person)), words } : [];
    }),
  ];
}

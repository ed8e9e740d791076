import { modifierInWords } from '@/chronicle/effects/effects';
import { sceneOf, type Chronicle } from '@/chronicle/state';
import type { Running } from '@/chronicle/time/agenda';

/** All that the second screen says of a scene, besides its name, clock and order. A hidden fighter's would give them away. */
export const publicIn = (state: Chronicle, running: readonly Running[], scene: string) =>
  running
    .filter((each) => each.public && sceneOf(state, each.bearer) === scene)
    .filter(
      ({ bearer }) => !state.sets.fights[scene]?.order.some(({ person, hidden }) => hidden && person === bearer.id),
    )
    .map(({ id, label, ends, bearer, modifiers = [] }) => {
      const on = state.people[bearer.id]?.name;
      return {
        id,
        label,
        ends,
        detail: [on && `On ${on}`, ...modifiers.map(modifierInWords)].filter(Boolean).join(' · '),
      };
    });
export type PublicEffect = ReturnType<typeof publicIn>[number];

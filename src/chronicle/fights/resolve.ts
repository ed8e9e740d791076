// What the ST's presses in a fight come to. The Board, the keys and random play all ask here.
import { refuse } from '@/basics/problem';
import type { Random } from '@/basics/random';
import { ruled, turnSeconds } from '@/basics/rulings';
import { actionOf, type Action } from '@/chronicle/log/write';
import { initiative, traitOf } from '@/chronicle/people/traits';
import type { Chronicle } from '@/chronicle/state';
import { nextFighter, NO_FIGHT } from './entries';
import { actingIn, nextIn } from './order';

/** What was typed, or else the sheet's Initiative plus 1 to 10. */
export const resolveInitiative = (state: Chronicle, person: string, typed: number | undefined, random: Random) => ({
  person,
  initiative: typed ?? (traitOf(state.people[person], initiative) ?? 0) + random(1, 10),
});

/** Passes the action on. With `hold`, the one who has it keeps it back for later. */
export const passOn =
  (scene: string, hold = false): Action =>
  (journal, stamp) => {
    const { state } = journal;
    const next = nextIn(state, scene);
    if (!next) return refuse('nobody', state.sets.fights[scene] ? 'Nobody in that fight is still standing.' : NO_FIGHT);
    return actionOf(nextFighter, {
      scene,
      to: next.person,
      held: hold ? actingIn(state, scene) : undefined,
      seconds: next.newTurn ? ruled(state.rulings, turnSeconds) : undefined,
    })(journal, stamp);
  };

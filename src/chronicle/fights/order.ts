// The order of a fight: who acts now, and who is next.
import { alphabetical } from '@/basics/words';
import { initiative, traitOf } from '@/chronicle/people/traits';
import { isDown } from '@/chronicle/pools/wounds';
import { openScenes, type Chronicle } from '@/chronicle/state';
import { sceneTime } from '@/chronicle/time/clock';

export interface Fighter {
  person: string;
  initiative: number;
  /** They let their place pass, and may step in later. */
  holding?: true;
  /** Left off the second screen. */
  hidden?: boolean;
}

export interface Fight {
  /** The id of the entry that began it. */
  startedBy: string;
  order: Fighter[];
  /** Who was last handed the action, and in which of the scene's turns. A new turn starts at the top. */
  acting?: { person: string; turn: number };
  /** The second screen shows the order. */
  shown?: boolean;
}

declare module '@/chronicle/state' {
  interface RuleSetStates {
    /** By scene. */
    fights: Record<string, Fight>;
    /** For a scene that has come out of turns, its `base` then. Any skip since changes that. */
    afterFight: Record<string, number>;
  }
}

/** From the highest down, with ties settled by the sheet's Initiative and then by name. */
export function goesFirst({ people }: Chronicle, a: Fighter, b: Fighter): number {
  const [one, other] = [people[a.person], people[b.person]];
  return (
    b.initiative - a.initiative ||
    (traitOf(other, initiative) ?? 0) - (traitOf(one, initiative) ?? 0) ||
    alphabetical(one?.name ?? '', other?.name ?? '')
  );
}

export const placeIn = ({ order }: Fight, person: string | undefined): number =>
  order.findIndex((fighter) => fighter.person === person);

const firstUp = (state: Chronicle, order: readonly Fighter[]) =>
  order.find(({ person }) => !isDown(state, person))?.person;

/** Nobody, once everyone is down. */
export function actingIn(state: Chronicle, scene: string): string | undefined {
  const { order = [], acting } = state.sets.fights[scene] ?? {};
  return acting && acting.turn === state.scenes[scene]?.turns ? acting.person : firstUp(state, order);
}

/** Who follows the one who acts, and whether that begins a new turn. */
export function nextIn(state: Chronicle, scene: string): { person: string; newTurn: boolean } | undefined {
  const fight = state.sets.fights[scene];
  const later = fight && firstUp(state, fight.order.slice(placeIn(fight, actingIn(state, scene)) + 1));
  const person = later ?? firstUp(state, fight?.order ?? []);
  return person === undefined ? undefined : { person, newTurn: later === undefined };
}

/** The names that players may see, in order, if the ST shows them. It says nothing of anyone who is hidden. */
export function orderOnShow(state: Chronicle, scene: string): { name: string; acts: boolean }[] {
  const fight = state.sets.fights[scene];
  const acting = actingIn(state, scene);
  return (fight?.shown ? fight.order : []).flatMap(({ person, hidden }) =>
    hidden ? [] : { name: state.people[person]?.name ?? '', acts: person === acting },
  );
}

/** How many seconds a room is behind the furthest other one, from the end of its fight until its clock is skipped. */
export function behindAfterFight(state: Chronicle, scene: string): number {
  if (state.sets.afterFight[scene] !== state.scenes[scene]?.base) return 0;
  return Math.max(0, ...openScenes(state).map(({ id }) => sceneTime(state, id) - sceneTime(state, scene)));
}

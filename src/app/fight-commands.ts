// The keys of a fight. They act on the selected scene, from any panel.
import { leaveFight, stepIn } from '@/chronicle/fights/entries';
import { actingIn } from '@/chronicle/fights/order';
import { passOn } from '@/chronicle/fights/resolve';
import { isDown } from '@/chronicle/pools/wounds';
import type { Chronicle } from '@/chronicle/state';
import { recordEntry, runAction } from '@/store/actions';
import { selectedScene } from '@/store/selected-scene';
import { useSkein } from '@/store/store';
import { goTo } from '@/ui/page/route';

const fightIn = (state: Chronicle) => (state.night.ended ? undefined : state.sets.fights[selectedScene()]);
const inFight = (state: Chronicle): boolean => fightIn(state) !== undefined;
const acting = (state: Chronicle) => fightIn(state) && actingIn(state, selectedScene());
const holder = (state: Chronicle) =>
  fightIn(state)?.order.find(({ holding, person }) => holding && !isDown(state, person))?.person;

/** A command on one fighter, which is on offer while `who` finds one. */
const onFighter = (type: typeof stepIn, who: (state: Chronicle) => string | undefined) => ({
  records: true,
  when: (state: Chronicle) => who(state) !== undefined,
  run() {
    const person = who(useSkein.getState().present);
    if (person) void recordEntry(type, { scene: selectedScene(), person });
  },
});

export const FIGHT_COMMANDS = {
  nextFighter: {
    title: 'Next fighter',
    keys: ['Shift+F'],
    records: true,
    when: inFight,
    run: () => void runAction(passOn(selectedScene())),
  },
  hold: {
    title: 'Hold, in a fight',
    keys: ['Shift+H'],
    records: true,
    when: inFight,
    run: () => void runAction(passOn(selectedScene(), true)),
  },
  stepIn: { title: 'Step in, for the first who holds', keys: ['Shift+I'], ...onFighter(stepIn, holder) },
  leaveFight: { title: 'Leave the fight, for whoever acts', keys: ['Shift+L'], ...onFighter(leaveFight, acting) },
  joinFight: {
    title: 'Join the fight',
    keys: ['J'],
    when: inFight,
    run() {
      goTo('board');
      // The selected scene is the first on the Board.
      requestAnimationFrame(() => document.querySelector<HTMLElement>('[aria-label="Join the fight"] input')?.focus());
    },
  },
};

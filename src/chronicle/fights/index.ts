import type { RuleSetRecord } from '@/chronicle/rule-set-record';
import { fightEntries, takeOut } from './entries';

export const fights: RuleSetRecord = {
  id: 'fights',
  title: 'Fights',
  entries: fightEntries,
  initial: () => ({ fights: {}, afterFight: {} }),
  personChanged(state, before, after) {
    if (before && before.scene !== after?.scene) takeOut(state, before.scene, before.id);
  },
  turnsEnding(state, { id, base, turns }) {
    if (state.sets.fights[id] || turns > 0) state.sets.afterFight[id] = base;
    delete state.sets.fights[id];
  },
  sceneEnding(state, scene) {
    delete state.sets.fights[scene];
    delete state.sets.afterFight[scene];
  },
};

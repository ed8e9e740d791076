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
  turnsEnding(state, { id, base }) {
    delete state.sets.fights[id];
    state.sets.afterFight[id] = base;
  },
  sceneEnding(state, scene) {
    delete state.sets.fights[scene];
    delete state.sets.afterFight[scene];
  },
};

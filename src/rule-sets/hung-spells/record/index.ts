import type { RuleSetRecord } from '@/chronicle/rule-set-record';
import { ELSEWHERE, type Chronicle } from '@/chronicle/state';
import { sceneTime } from '@/chronicle/time/clock';
import { ascension } from '@/rule-sets/ascension/record';
import { ASCENSION_SHEET } from '@/rule-sets/ascension/record/pools';
import { botchRuling } from '@/rule-sets/ascension/rules/d10';
import { HANGING_RULINGS } from '@/rule-sets/hung-spells/rules/rulings';
import { HANGING_TABLES } from '@/rule-sets/hung-spells/rules/tables';
import { hangingAgenda } from './agenda';
import { castingEntries } from './casting-entries';
import { keepingEntries } from './keeping-entries';
import { noteMoving, retime, retire, spellsWhere } from './life';
import { meetingEntries } from './meeting-entries';
import { spellParticulars } from './particulars';
import { markPrinted } from './printing';
import { keepRoom, renameRoom, wards } from './rooms';
import { playSample } from './sample';
import { bearerOfSpell, elsewhereTime, lagOf, preparerOf, sceneOfSpell, type HungSpell } from './spell';

function decayWithScene(state: Chronicle, scene: string, keep: readonly string[]): void {
  const { waiting, forOneScene } = state.sets.hanging;
  const spells = forOneScene.flatMap((id) => (waiting[id]?.decays === 'scene' ? waiting[id] : []));
  for (const spell of spells.filter(({ id }) => !keep.includes(id))) {
    if (sceneOfSpell(state, spell) !== scene) continue;
    spell.decays = elsewhereTime(state);
    spell.lag.decays = lagOf(state, scene);
  }
  state.sets.hanging.forOneScene = spells.map(({ id }) => id);
}

export const hungSpells: RuleSetRecord = {
  id: 'hung-spells',
  title: 'Hung spells',
  game: 'Mage: the Ascension',
  shares: ascension,
  entries: [...castingEntries, ...keepingEntries, ...meetingEntries, markPrinted],
  initial: () => ({ hanging: { lastNumber: 0, rooms: [], forOneScene: [], waiting: {}, spent: [] } }),
  rulings: [...HANGING_RULINGS, botchRuling, ...ASCENSION_SHEET.rulings],
  traits: ASCENSION_SHEET.traits,
  pools: ASCENSION_SHEET.pools,
  tables: HANGING_TABLES,
  agenda: hangingAgenda,
  particulars: spellParticulars,
  sample: playSample,
  wards,
  sceneRenamed: renameRoom,

  sceneEnding(state, scene, keep) {
    keepRoom(state, scene);
    decayWithScene(state, scene, keep);
    // Elsewhere's clock is ahead, and what the ST keeps must lose nothing by that.
    for (const spell of keep.flatMap((id) => state.sets.hanging.waiting[id] ?? [])) {
      if (spell.timedBy?.id === scene) retime(state, spell, ELSEWHERE);
    }
  },

  whereIs(state, id) {
    const spell = state.sets.hanging.waiting[id];
    if (!spell) return undefined;
    if (spell.preparation) return { bearer: preparerOf(state, spell), by: spell.caster };
    const bearer = bearerOfSpell(state, spell);
    return { bearer, by: spell.caster, room: bearer.id === ELSEWHERE ? spell.place : undefined };
  },

  nightStarting(state, passed, keep) {
    // Elsewhere never ends, so its one-scene spells would otherwise last for good.
    if (passed > 0) decayWithScene(state, ELSEWHERE, keep);
    for (const spell of keep.flatMap((id) => state.sets.hanging.waiting[id] ?? [])) {
      if (spell.preparation) spell.preparation.ready += passed;
      else if (typeof spell.decays === 'number') spell.decays += passed;
    }
  },

  personChanged(state, before, after) {
    if (!before || after) return;
    const { id, name, scene } = before;
    const isTheirs = ({ caster, carrier, helpers }: HungSpell) =>
      caster === id || carrier === id || helpers.includes(id);
    for (const spell of spellsWhere(state, isTheirs)) {
      spell.helpers = spell.helpers.filter((helper) => helper !== id);
      if (spell.carrier === id) {
        noteMoving(spell);
        Object.assign(spell, { carrier: undefined, place: `With ${name}`, openSpace: false, scene });
        retime(state, spell, scene, sceneTime(state, scene) + before.offset);
      }
      if (spell.caster !== id) continue;
      Object.assign(spell, { caster: undefined, formerCaster: name });
      if (spell.preparation) retire(state, spell, 'failed');
    }
  },
};

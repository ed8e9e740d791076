import { actionOf, type Action } from '@/chronicle/log/write';
import type { Script } from '@/chronicle/script';
import { secondsUntil, momentOf } from '@/chronicle/time/clock';
import { judgeRoll, rollDice } from '@/rule-sets/ascension/rules/d10';
import { SPHERES } from '@/rule-sets/ascension/rules/spheres';
import { markPrinted, printing } from '@/rule-sets/hung-spells/record/card';
import { abandonSpell, castSpell, prepareSpell } from '@/rule-sets/hung-spells/record/casting-entries';
import { clearDecayed, editOf, editSpell, moveSpell, renewSpell } from '@/rule-sets/hung-spells/record/keeping-entries';
import { fireSpell, studySpell, takeDown, tryDisguise } from '@/rule-sets/hung-spells/record/meeting-entries';
import { nextNumber, preparerOf, stateOf, waitingSpells, type HungSpell } from '@/rule-sets/hung-spells/record/spell';
import { analyse } from '@/rule-sets/hung-spells/rules/analysis';
import { damageOf, disguiseFools } from '@/rule-sets/hung-spells/rules/firing';
import { lifeOf, planSpell } from '@/rule-sets/hung-spells/rules/plan';
import { takedown } from '@/rule-sets/hung-spells/rules/takedown';
import { anyone, anyScene, chance, pick, type Move, type Scale } from '../../support/move';
import { hangWard, WARD } from './hung-spell';

const NAMES = ['Fire ward', 'Sleeping draught', 'Alarm', 'Mending charm', 'Bad penny'];
const ANCHORS = ['Door', 'Vial', 'Mirror', 'Ring', 'Lantern', 'Book', 'Key'];

const waiting = (s: Script) => waitingSpells(s.journal.state);
const somePlace = (s: Script, scale: Scale) => `Room ${s.random(1, scale.hungSpells)}`;

function someDesign(s: Script, scale: Scale) {
  const design = {
    ...WARD,
    name: pick(s, NAMES)!,
    effect: 'It does what its name says to whoever set it off.',
    spheres: { [pick(s, SPHERES)!]: s.random(1, 5) },
    vulgar: chance(s, 3),
    caster: anyone(s)?.id,
    arete: s.random(2, 5),
    tamperSwitch: chance(s, 4),
    anchor: pick(s, ANCHORS),
    scene: anyScene(s),
    ...(chance(s, 4) ? { carrier: anyone(s)?.id } : { place: somePlace(s, scale) }),
  };
  return { ...design, ...planSpell(design, s.state.rulings) };
}

/** Most spells wait for good, so that their number can grow to the scale. */
const someLife = (s: Script) => lifeOf(s.random(1, 5), chance(s, 6) ? { 'hang-decay': 'by-successes' } : {});

function someRoll(s: Script, pool: number, difficulty: number) {
  const dice = rollDice(pool, s.random);
  const { successes, botch } = judgeRoll({ dice, difficulty }, s.state.rulings);
  return { dice, successes, botch };
}

const making = (weight: number, make: (s: Script, scale: Scale) => Action): Move => ({
  weight,
  make: (s, scale) => (waiting(s).length < scale.hungSpells ? make(s, scale) : undefined),
});

const onSpell = (
  weight: number,
  state: string,
  make: (s: Script, spell: HungSpell, scale: Scale) => Action | undefined | false,
): Move => ({
  weight,
  make(s, scale) {
    const now = s.state;
    const spell = pick(
      s,
      waiting(s).filter((each) => stateOf(now, each) === state),
    );
    return (spell && make(s, spell, scale)) || undefined;
  },
});

/** Spells are mostly spent once there are nearly enough of them. */
const maySpend = (s: Script, scale: Scale) => waiting(s).length > 0.9 * scale.hungSpells || chance(s, 5);

export const moves: Move[] = [
  making(16, (s, scale) => hangWard({ ...someDesign(s, scale), successes: s.random(1, 5), life: someLife(s) })),
  making(5, (s, scale) => {
    const design = someDesign(s, scale);
    return actionOf(prepareSpell, (state) => ({
      ...design,
      number: nextNumber(state),
      dice: design.arete,
      willpower: false,
    }));
  }),
  onSpell(8, 'preparing', (s, spell) => {
    const ready = secondsUntil(s.state, momentOf(s.state, preparerOf(s.state, spell), spell.preparation!.ready)) <= 0;
    const roll = someRoll(s, spell.arete, spell.difficulty);
    return (
      (ready || chance(s, 8)) &&
      actionOf(castSpell, { spell: spell.id, roll, paradox: spell.vulgar ? 4 : 0, life: someLife(s) })
    );
  }),
  onSpell(1, 'preparing', (_, { id }) => actionOf(abandonSpell, { spell: id })),
  onSpell(
    3,
    'armed',
    (s, { id, successes }, scale) =>
      maySpend(s, scale) && actionOf(fireSpell, { spell: id, successes, damage: damageOf(successes) }),
  ),
  onSpell(1, 'armed', (s, spell, scale) => {
    const difficulty = Math.min(10, spell.baseDifficulty);
    const rolls = [{ mage: anyone(s)?.id, ...someRoll(s, 5, difficulty) }];
    const { outcome } = takedown({ ...spell, rolls, difficulty, casterArete: spell.arete }, s.state.rulings);
    return (
      maySpend(s, scale) &&
      actionOf(takeDown, { spell: spell.id, rolls, outcome, damage: damageOf(spell.successes), paradox: 3 })
    );
  }),
  onSpell(0.5, 'armed', (s, { id, arete }) => {
    const roll = someRoll(s, 5, 6);
    return actionOf(tryDisguise, {
      spell: id,
      person: anyone(s)?.id,
      roll,
      fooled: disguiseFools(roll.successes, arete),
    });
  }),
  onSpell(0.5, 'armed', (s, { id, spheres }) => {
    const roll = someRoll(s, 5, 6);
    const { learns } = analyse({ spell: spheres, analyst: { prime: 1, forces: 3, life: 2 }, ...roll });
    return actionOf(studySpell, { spell: id, analyst: anyone(s)?.id, roll, learns });
  }),
  onSpell(1, 'armed', (s, spell, scale) =>
    actionOf(editSpell, editOf(spell, { name: pick(s, NAMES), place: chance(s, 4) ? undefined : somePlace(s, scale) })),
  ),
  onSpell(1, 'armed', (s, { id }) =>
    actionOf(moveSpell, { spell: id, carrier: anyone(s)?.id, openSpace: false, planted: chance(s, 5) }),
  ),
  onSpell(0.5, 'armed', (s, { id, upkeep }) =>
    actionOf(renewSpell, { spell: id, scene: anyScene(s), life: someLife(s), quintessence: upkeep }),
  ),
  onSpell(6, 'decayed', (_, { id }) => actionOf(clearDecayed, { spells: [id] })),
  onSpell(1, 'armed', (s) => actionOf(markPrinted, (state) => printing(state, waiting(s).slice(-4)))),
];

import { secondsUntil, momentOf } from '@/chronicle/clock';
import { markPrinted, printing } from '@/chronicle/hanging/card';
import { abandonSpell, castSpell, prepareSpell } from '@/chronicle/hanging/casting-entries';
import { clearDecayed, editOf, editSpell, moveSpell, renewSpell } from '@/chronicle/hanging/keeping-entries';
import { fireSpell, studySpell, takeDown, tryDisguise } from '@/chronicle/hanging/meeting-entries';
import { nextNumber, preparerOf, stateOf, waitingSpells, type HungSpell } from '@/chronicle/hanging/spell';
import type { Script } from '@/chronicle/script';
import { act, type Action } from '@/chronicle/write';
import { judgeRoll, rollDice } from '@/rules/ascension/d10';
import { SPHERES } from '@/rules/ascension/spheres';
import { analyse } from '@/rules/hanging/analysis';
import { damageOf, disguiseFools } from '@/rules/hanging/firing';
import { lifeOf, planSpell } from '@/rules/hanging/plan';
import { takedown } from '@/rules/hanging/takedown';
import { hangWard, WARD } from '../hung-spell';
import { anyone, anyScene, chance, pick, type Move, type Scale } from './moves';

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
    return act(prepareSpell, (state) => ({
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
      act(castSpell, { spell: spell.id, roll, paradox: spell.vulgar ? 4 : 0, life: someLife(s) })
    );
  }),
  onSpell(1, 'preparing', (_, { id }) => act(abandonSpell, { spell: id })),
  onSpell(
    3,
    'armed',
    (s, { id, successes }, scale) =>
      maySpend(s, scale) && act(fireSpell, { spell: id, successes, damage: damageOf(successes) }),
  ),
  onSpell(1, 'armed', (s, spell, scale) => {
    const difficulty = Math.min(10, spell.baseDifficulty);
    const rolls = [{ mage: anyone(s)?.id, ...someRoll(s, 5, difficulty) }];
    const { outcome } = takedown({ ...spell, rolls, difficulty, casterArete: spell.arete }, s.state.rulings);
    return (
      maySpend(s, scale) &&
      act(takeDown, { spell: spell.id, rolls, outcome, damage: damageOf(spell.successes), paradox: 3 })
    );
  }),
  onSpell(0.5, 'armed', (s, { id, arete }) => {
    const roll = someRoll(s, 5, 6);
    return act(tryDisguise, { spell: id, person: anyone(s)?.id, roll, fooled: disguiseFools(roll.successes, arete) });
  }),
  onSpell(0.5, 'armed', (s, { id, spheres }) => {
    const roll = someRoll(s, 5, 6);
    const { learns } = analyse({ spell: spheres, analyst: { prime: 1, forces: 3, life: 2 }, ...roll });
    return act(studySpell, { spell: id, analyst: anyone(s)?.id, roll, learns });
  }),
  onSpell(1, 'armed', (s, spell, scale) =>
    act(editSpell, editOf(spell, { name: pick(s, NAMES), place: chance(s, 4) ? undefined : somePlace(s, scale) })),
  ),
  onSpell(1, 'armed', (s, { id }) =>
    act(moveSpell, { spell: id, carrier: anyone(s)?.id, openSpace: false, planted: chance(s, 5) }),
  ),
  onSpell(0.5, 'armed', (s, { id, upkeep }) =>
    act(renewSpell, { spell: id, scene: anyScene(s), life: someLife(s), quintessence: upkeep }),
  ),
  onSpell(6, 'decayed', (_, { id }) => act(clearDecayed, { spells: [id] })),
  onSpell(1, 'armed', (s) => act(markPrinted, (state) => printing(state, waiting(s).slice(-4)))),
];

import { actionOf, type Action } from '@/chronicle/log/write';
import type { Script } from '@/chronicle/script';
import { rollDice } from '@/rule-sets/ascension/rules/d10';
import { SPHERES } from '@/rule-sets/ascension/rules/spheres';
import { abandonSpell, castSpell, enterSpell, prepareSpell } from '@/rule-sets/hung-spells/record/casting-entries';
import { harms, peopleNear } from '@/rule-sets/hung-spells/record/costs';
import { clearDecayed, editSpell, moveSpell, renewSpell } from '@/rule-sets/hung-spells/record/keeping-entries';
import {
  dealDamage,
  fireSpell,
  studySpell,
  takeDown,
  tryDisguise,
} from '@/rule-sets/hung-spells/record/meeting-entries';
import { markPrinted, resolvePrinting, TRACKED_COPIES } from '@/rule-sets/hung-spells/record/printing';
import { castingTerms, resolveCasting } from '@/rule-sets/hung-spells/record/resolve-casting';
import { resolveFiring, resolveTakedown } from '@/rule-sets/hung-spells/record/resolve-firing';
import { resolvePreparation, resolveRolled } from '@/rule-sets/hung-spells/record/resolve-hanging';
import { resolveEdit, resolveMove, resolveRenewal } from '@/rule-sets/hung-spells/record/resolve-keeping';
import { resolveDisguise, resolveStudy } from '@/rule-sets/hung-spells/record/resolve-probing';
import { stateOf, waitingSpells, type HungSpell } from '@/rule-sets/hung-spells/record/spell';
import { lifeOf } from '@/rule-sets/hung-spells/rules/plan';
import { anyone, anyScene, chance, pick, type Move, type Scale } from '../../support/move';
import { WARD } from './hung-spell';

const NAMES = ['Fire ward', 'Sleeping draught', 'Alarm', 'Mending charm', 'Bad penny'];
const ANCHORS = ['Door', 'Vial', 'Mirror', 'Ring', 'Lantern', 'Book', 'Key'];

const waiting = (s: Script) => waitingSpells(s.journal.state);
const somePlace = (s: Script, scale: Scale) => `Room ${s.random(1, scale.hungSpells)}`;

function someHanging(s: Script, scale: Scale) {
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
    notes: chance(s, 3) ? 'The butler knows the way past.' : undefined,
    ...(chance(s, 4) ? { carrier: anyone(s)?.id, planted: chance(s, 3) } : { place: somePlace(s, scale) }),
  };
  return { design, scene: anyScene(s), extraQuintessence: s.random(0, 3), willpower: chance(s, 4) };
}

/** Most spells wait for good, so that their number can grow to the scale. */
const someLife = (s: Script) => lifeOf(s.random(1, 5), chance(s, 6) ? { 'hang-decay': 'by-successes' } : {});

const someRoll = (s: Script, pool: number) => ({ dice: rollDice(pool, s.random) });
const someVictims = (s: Script, spell: HungSpell) =>
  chance(s, 2) ? [] : [pick(s, peopleNear(s.state, spell))?.id ?? []].flat();
const recording = (type, { data }) => data && actionOf(type, data);

const making = (weight: number, make: (s: Script, scale: Scale) => Action | undefined): Move => ({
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
  making(17, (s, scale) => {
    const roll = chance(s, 30) ? { botch: true } : { successes: s.random(1, 5), life: someLife(s) };
    return recording(enterSpell, resolveRolled({ ...someHanging(s, scale), pooled: !chance(s, 5) }, roll, s.state));
  }),
  making(5, (s, scale) => recording(prepareSpell, resolvePreparation(someHanging(s, scale), {}, s.state))),
  onSpell(8, 'preparing', (s, spell) => {
    const inputs = { spell, roll: someRoll(s, castingTerms(spell).pool), failsAsRushed: chance(s, 2) };
    const casting = resolveCasting(inputs, { life: someLife(s) }, s.state);
    return (casting.wait === 0 || chance(s, 8)) && recording(castSpell, casting);
  }),
  onSpell(1, 'preparing', (_, { id }) => actionOf(abandonSpell, { spell: id })),
  onSpell(1, 'preparing', (s, spell) =>
    recording(
      editSpell,
      resolveEdit({ spell, changes: { arete: s.random(2, 5), spheres: { life: s.random(1, 5) } } }, {}, s.state),
    ),
  ),
  onSpell(3, 'armed', (s, spell, scale) => {
    const antiMagic = { opposed: chance(s, 4), against: 1, raisedTo: 9, reroll: someRoll(s, spell.successes) };
    return (
      maySpend(s, scale) &&
      recording(fireSpell, resolveFiring({ spell, ...antiMagic, victims: someVictims(s, spell) }, {}, s.state))
    );
  }),
  onSpell(1, 'armed', (s, spell, scale) => {
    const tries = [{ mage: anyone(s)?.id, willpower: chance(s, 3), ...someRoll(s, 5) }];
    return (
      maySpend(s, scale) &&
      recording(takeDown, resolveTakedown({ spell, tries, victims: someVictims(s, spell) }, {}, s.state))
    );
  }),
  onSpell(0.5, 'armed', (s, spell) =>
    recording(tryDisguise, resolveDisguise({ spell, person: anyone(s)?.id, roll: someRoll(s, 5) }, {}, s.state)),
  ),
  onSpell(0.5, 'armed', (s, spell) =>
    recording(
      studySpell,
      resolveStudy(
        { spell, analyst: anyone(s)?.id, known: { prime: 1, forces: 3, life: 2 }, roll: someRoll(s, 5) },
        s.state,
      ),
    ),
  ),
  onSpell(1, 'armed', (s, spell, scale) => {
    const changes = { name: pick(s, NAMES), place: chance(s, 4) ? undefined : somePlace(s, scale) };
    return recording(editSpell, resolveEdit({ spell, changes }, {}, s.state));
  }),
  onSpell(2, 'armed', (s, spell) => {
    const where = chance(s, 4) ? { place: 'Thieves’ den' } : { carrier: anyone(s)?.id, planted: chance(s, 2) };
    return recording(moveSpell, resolveMove({ spell, ...where }, s.state));
  }),
  onSpell(0.5, 'armed', (s, spell) =>
    recording(
      renewSpell,
      resolveRenewal({ spell, payer: anyone(s)?.id, scene: anyScene(s) }, { life: someLife(s) }, s.state),
    ),
  ),
  {
    weight: 1,
    make(s) {
      const spell = s.state.sets.hanging.spent.findLast(({ fired }) => fired?.damage && !fired.harmed);
      const consequences = spell ? harms(someVictims(s, spell), spell.fired!.damage) : [];
      return consequences.length > 0 ? actionOf(dealDamage, { spell: spell!.id, consequences }) : undefined;
    },
  },
  onSpell(6, 'decayed', (_, { id }) => actionOf(clearDecayed, { spells: [id] })),
  onSpell(1, 'armed', (s) =>
    recording(markPrinted, {
      data: resolvePrinting({ spells: waiting(s).slice(-4), copy: pick(s, TRACKED_COPIES)! }, s.state),
    }),
  ),
];

import { resolveFiring, resolveTakedown } from '@/rule-sets/hung-spells/record/resolve-firing';
import { resolvePreparation } from '@/rule-sets/hung-spells/record/resolve-hanging';
import { analyse } from '@/rule-sets/hung-spells/rules/analysis';
import { crowding } from '@/rule-sets/hung-spells/rules/requirements';
import { ENGINE } from '../../support/engine';

const under = (rulings) => ({ ...ENGINE.empty, rulings });

export const rules = {
  'hanging.plan': ({ spheres, triggerSpheres, vulgar, anchored = true, rulings, ...manner }) => {
    const design = {
      spheres,
      vulgar,
      triggers: [{ words: 'it is touched', needs: triggerSpheres }],
      anchor: anchored ? 'Door' : undefined,
    };
    return resolvePreparation({ design, ...manner }, {}, under(rulings));
  },
  'hanging.takedown': ({ rolls, difficulty, casterArete, tamperSwitch, own = false, rulings }) => {
    const spell = { baseDifficulty: difficulty, arete: casterArete, tamperSwitch };
    return resolveTakedown({ spell, tries: rolls.map((dice) => ({ dice })) }, { own }, under(rulings));
  },
  'hanging.antiMagic': ({ dice, castAt, raisedTo, rulings }) =>
    resolveFiring({ spell: { difficulty: castAt }, opposed: true, raisedTo, reroll: { dice } }, {}, under(rulings)),
  'hanging.crowding': ({ spells }) => ({ state: crowding(spells) }),
  'hanging.analysis': analyse,
};

import type { Script } from '@/chronicle/script';
import type { TakenTest } from '@/rule-sets/awakening/record/card-test';
import { resolveSpell, type Casting, type SpellInputs } from '@/rule-sets/awakening/record/resolve-spell';
import { castSpell } from '@/rule-sets/awakening/record/spell-entry';
import { resolveAnomaly } from '@/rule-sets/paradox/record/resolve-anomaly';
import { resolveBedlam } from '@/rule-sets/paradox/record/resolve-bedlam';
import { resolveBranding } from '@/rule-sets/paradox/record/resolve-branding';
import { resolveHavoc } from '@/rule-sets/paradox/record/resolve-havoc';
import { resolveManifestation } from '@/rule-sets/paradox/record/resolve-manifestation';
import { castOf, resolveParadoxPart, typeOfParadox } from '@/rule-sets/paradox/record/spell-part';
import { resolveSeen, type SeenInputs } from '@/rule-sets/unraveling/record/spell-part';

const RESOLVES = {
  havoc: resolveHavoc,
  bedlam: resolveBedlam,
  anomaly: resolveAnomaly,
  branding: resolveBranding,
  manifestation: resolveManifestation,
};

export interface WholeInputs extends SpellInputs {
  potency?: number;
  paradoxTest?: TakenTest;
  /** The mage's numbers, and the picks for whichever type comes. */
  particulars?: object;
  seen?: SeenInputs;
}

/** The action for a spell with both parts, as its form would make it. */
export function wholeSpell({ state }: Script, inputs: WholeInputs) {
  const { potency, paradoxTest: test, particulars, seen = {} } = inputs;
  const type = typeOfParadox(test);
  const paradox = (casting: Casting) =>
    resolveParadoxPart(casting, {
      test,
      paradox: type && { type, ...RESOLVES[type]({ seed: 1, ...particulars, ...castOf(casting) }, {}, state) },
    });
  const parts = [paradox, (casting: Casting) => resolveSeen(casting, seen, state)];
  const { data } = resolveSpell({ parts, ...inputs }, potency ? { potency } : {}, state);
  return data && castSpell(data);
}

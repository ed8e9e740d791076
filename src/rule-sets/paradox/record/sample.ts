import { must } from '@/basics/problem';
import { lasting } from '@/basics/rulings';
import type { Script } from '@/chronicle/script';
import { resolveSpell, type Casting } from '@/rule-sets/awakening/record/resolve-spell';
import { castSpell } from '@/rule-sets/awakening/record/spell-entry';
import { recordBedlam } from './bedlam-entries';
import { resolveBedlam } from './resolve-bedlam';
import { resolveBranding } from './resolve-branding';
import { resolveContagion } from './resolve-contagion';
import { castOf, resolveParadoxPart } from './spell-part';

export function playSample(script: Script): void {
  const ida = { mage: script.person('Ida Marsh'), scene: script.scene('Ballroom'), dots: 3, wisdom: 4, seed: 0 };
  const contagion = resolveContagion({ ...ida, wisdomTest: { successes: 1 } }, {}, script.state);
  script.recordResolved(recordBedlam, resolveBedlam({ ...ida, contagion }, { derangement: 'Suspicion' }, script.state));

  function branded(casting: Casting) {
    const branding = resolveBranding({ ...castOf(casting), wisdom: 3, vice: 'wrath' }, {}, script.state);
    return resolveParadoxPart(casting, { test: { successes: 4 }, paradox: { type: 'branding', ...branding } });
  }
  const tomas = { caster: script.person('Tomas Reyl'), scene: script.scene('Alley'), test: { successes: 3 } };
  const spell = { name: 'Thunderbolt', dots: 4, duration: lasting('instant', {}), mana: 2, parts: [branded] };
  const { data } = resolveSpell({ ...tomas, ...spell }, {}, script.state);
  if (!data) throw new Error('The sample spell lacks an input.');
  must(script.tryAction(castSpell(data)));
}

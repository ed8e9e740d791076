import { adjustPools } from '@/chronicle/pools';
import { gains } from '@/chronicle/pools/consequences';
import type { Script } from '@/chronicle/script';
import { paradoxPool } from '@/rule-sets/ascension/record/pools';
import { resolveCast, type CastInputs } from './resolve-cast';

export function playSample(script: Script): void {
  const ivy: CastInputs = {
    step: 'go-on',
    mage: script.person('Odile Ferrant'),
    name: 'Wake the ivy',
    plan: {
      arete: 4,
      spheres: { life: 3, spirit: 2 },
      vulgarity: 'vulgar',
      feat: 'mighty',
      duration: 1,
      planned: true,
    },
    willpower: true,
    roll: { dice: [9, 6, 4, 2] },
  };
  const { type, data } = resolveCast(ivy, {}, script.state);
  if (!type || !data) throw new Error('The sample’s ritual lacks an input.');
  script.recordEntry(type, data);
  script.recordEntry(adjustPools, { consequences: gains(script.person('Juno Okafor'), paradoxPool, 2) });
}

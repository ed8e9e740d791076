import type { Script } from '@/chronicle/script';
import { recordBedlam } from './bedlam-entries';
import { recordBranding } from './entries';
import { resolveBedlam } from './resolve-bedlam';
import { resolveBranding } from './resolve-branding';
import { resolveContagion } from './resolve-contagion';

export function playSample(script: Script): void {
  const ida = { mage: script.person('Ida Marsh'), scene: script.scene('Ballroom'), dots: 3, wisdom: 4, seed: 0 };
  const contagion = resolveContagion({ ...ida, wisdomTest: { successes: 1 } }, {}, script.state);
  script.recordResolved(recordBedlam, resolveBedlam({ ...ida, contagion }, { derangement: 'Suspicion' }, script.state));
  const tomas = { mage: script.person('Tomas Reyl'), scene: script.scene('Alley'), dots: 4, wisdom: 3 };
  script.recordResolved(recordBranding, resolveBranding({ ...tomas, vice: 'wrath', mana: 2 }, {}, script.state));
}

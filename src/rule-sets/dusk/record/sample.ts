import type { Script } from '@/chronicle/script';
import { adjustParadox } from '@/rule-sets/ascension/record/paradox-pool';
import type { Plan } from '@/rule-sets/dusk/rules/plan';
import { beginRitual } from './entries';

const plan: Plan = {
  arete: 4,
  spheres: { life: 3, spirit: 2 },
  vulgarity: 'vulgar',
  feat: 'mighty',
  duration: 1,
  planned: true,
  aggravated: false,
  enchanting: false,
  allOrNothing: false,
};

export function playSample(script: Script): void {
  const terms = { difficulty: 7, threshold: 0, willpower: false, harder: false, saved: false };
  const roll = { ...terms, dice: [9, 7, 4, 2], successes: 2, botch: false };
  script.recordEntry(beginRitual, {
    mage: script.person('Odile Ferrant'),
    name: 'Wake the ivy',
    plan,
    required: 6,
    roll,
  });
  script.recordEntry(adjustParadox, { mage: script.person('Juno Okafor'), change: 2 });
}

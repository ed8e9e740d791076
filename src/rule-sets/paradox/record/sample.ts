import { lasting } from '@/basics/rulings';
import type { Script } from '@/chronicle/script';
import { brandOf } from '@/rule-sets/paradox/rules/branding';
import { recordBedlam } from './bedlam-entries';
import { recordBranding } from './entries';

export function playSample(script: Script): void {
  script.recordEntry(recordBedlam, {
    mage: script.person('Ida Marsh'),
    dots: 3,
    wisdom: 4,
    duration: lasting('2 hours', {}),
    derangement: 'Suspicion',
    penalty: -1,
    contagion: { wisdomTest: { successes: 1 } },
  });
  const { name, seenBy, penalty, penaltyTo } = brandOf(4);
  script.recordEntry(recordBranding, {
    mage: script.person('Tomas Reyl'),
    dots: 4,
    wisdom: 3,
    duration: lasting('2 days', {}),
    brand: name,
    nimbus: false,
    feature: 'Claws',
    gives: '1 lethal',
    seenBy,
    penalty,
    penaltyTo,
  });
}

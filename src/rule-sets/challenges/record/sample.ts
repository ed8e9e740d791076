import { MINUTE } from '@/basics/duration';
import { setTrait } from '@/chronicle/people/entries';
import type { Script } from '@/chronicle/script';
import { ritualMinutes } from '@/rule-sets/challenges/rules/concert';
import { beginRitual } from './entries';

export function playSample(script: Script): void {
  for (const [trait, value] of Object.entries({ physical: 5, social: 11, mental: 9 })) {
    script.recordEntry(setTrait, { person: script.person('Lady Ashgrove'), trait, value });
  }
  script.recordEntry(beginRitual, {
    label: 'Truce of the masks',
    spheres: { mind: 2, prime: 2 },
    vulgarity: 'coincidental',
    kind: 'peers',
    leader: script.person('Odile Ferrant'),
    others: [{ mage: script.person('Magister Vane') }],
    acolytes: 5,
    seconds: ritualMinutes(2, 5) * MINUTE,
    receipt: { sums: [] },
  });
}

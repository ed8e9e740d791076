import { setTrait } from '@/chronicle/core/people-entries';
import type { Script } from '@/chronicle/script';
import { ritualMinutes } from '@/rules/challenge/concert';
import { MINUTE } from '@/rules/duration';
import { beginRitual } from './entries';

export function playSample(script: Script): void {
  for (const [trait, value] of Object.entries({ physical: 5, social: 11, mental: 9 })) {
    script.record(setTrait, { person: script.person('Lady Ashgrove'), trait, value });
  }
  script.record(beginRitual, {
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

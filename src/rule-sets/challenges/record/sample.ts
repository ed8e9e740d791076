import { setTrait } from '@/chronicle/people/entries';
import type { Script } from '@/chronicle/script';
import { beginRitual } from './entries';
import { resolvePlan } from './resolve-plan';

export function playSample(script: Script): void {
  for (const [trait, value] of Object.entries({ physical: 5, social: 11, mental: 9 })) {
    script.recordEntry(setTrait, { person: script.person('Lady Ashgrove'), trait, value });
  }
  const truce = {
    label: 'Truce of the masks',
    spheres: { mind: 2, prime: 2 },
    leader: script.person('Odile Ferrant'),
    others: [{ mage: script.person('Magister Vane') }],
    acolytes: 5,
  };
  const { data } = resolvePlan(truce, {}, script.state);
  if (!data) throw new Error('The sample’s concert lacks an input.');
  script.recordEntry(beginRitual, data);
}

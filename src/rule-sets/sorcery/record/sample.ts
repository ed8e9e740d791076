import { lasting } from '@/basics/rulings';
import type { Script } from '@/chronicle/script';
import { castSorcery } from './entries';
import { resolveCast, type CastInputs } from './resolve-cast';

export function playSample(script: Script): void {
  const inputs: CastInputs = {
    sorcerer: script.person('Silas Crane'),
    rank: 'seasoned',
    extraPower: 0,
    spell: 'Coat of shadows',
    spellRank: 'novice',
    known: true,
    cost: 2,
    lasts: lasting('10 turns', {}),
    cards: ['Qs', 'Qh', '9d', '9c', '7s', '4h', '2c'],
    dice: [1, 3],
  };
  const { data } = resolveCast(inputs, {}, script.state);
  if (!data) throw new Error('The sample cast is not complete.');
  script.recordEntry(castSorcery, data);
}

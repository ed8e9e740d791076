import { MINUTE } from '@/basics/duration';
import type { Script } from '@/chronicle/script';
import { enterResults, startUnraveling } from './entries';

export function playSample(script: Script): void {
  const watchers = ['Night porter', 'Coat-check clerk', 'Lady Ashgrove'].map((name) => script.person(name));
  const spell = script.recordEntry(startUnraveling, {
    name: 'Ghost fire',
    caster: script.person('Ida Marsh'),
    potency: 5,
    scene: script.scene('Ballroom'),
    watchers,
    total: 'shared',
    offstage: false,
  });
  const result = (name: string, ordinal: number, successes: number) =>
    script.recordEntry(enterResults, { results: [{ spell, sleeper: script.person(name), ordinal, successes }] });
  result('Night porter', 1, 0);
  result('Coat-check clerk', 1, 1);
  result('Lady Ashgrove', 1, 1);
  script.wait(12 * MINUTE);
  result('Lady Ashgrove', 2, 0);
}

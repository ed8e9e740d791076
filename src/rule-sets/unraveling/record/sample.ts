import { MINUTE } from '@/basics/duration';
import type { Script } from '@/chronicle/script';
import { enterResults, startUnraveling } from './entries';
import { resolveResult } from './resolve-results';
import { resolveStart } from './resolve-start';

export function playSample(script: Script): void {
  const seen = { name: 'Ghost fire', caster: script.person('Ida Marsh'), potency: 5, scene: script.scene('Ballroom') };
  const spell = script.recordResolved(startUnraveling, resolveStart(seen, script.state));
  const result = (name: string, successes: number) =>
    script.recordResolved(
      enterResults,
      resolveResult({ spell, sleeper: script.person(name), test: { successes } }, script.state),
    );
  result('Night porter', 0);
  result('Coat-check clerk', 1);
  result('Lady Ashgrove', 1);
  script.wait(12 * MINUTE);
  result('Lady Ashgrove', 0);
}

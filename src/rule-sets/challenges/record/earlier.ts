import { standingData } from '@/chronicle/log/earlier';
import type { Journal } from '@/chronicle/log/journal';
import { castChallenge, castConcert } from './entries';

/** A mage's spells, newest first, each without its target, influences and throws. */
export function* earlierSpells(journal: Journal, caster: string) {
  for (const { mage, label, spheres, vulgarity, immediate, manner, test } of standingData(journal, castChallenge)) {
    if (mage !== caster) continue;
    const terms = { bid: test.bid, resisted: test.resisted !== undefined };
    yield { name: label, plan: { spell: { spheres, vulgarity }, details: { ...manner, label, immediate }, terms } };
  }
}

/** The concerts that a mage has led, newest first, each without its company. */
export function* earlierConcerts(journal: Journal, caster: string) {
  for (const { mages, label, spheres, vulgarity, kind } of standingData(journal, castConcert)) {
    if (mages[0]?.mage === caster) yield { name: label, plan: { label, spheres, vulgarity, kind } };
  }
}

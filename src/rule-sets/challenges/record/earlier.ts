import { standingData } from '@/chronicle/log/earlier';
import type { Journal } from '@/chronicle/log/journal';
import { castChallenge, castConcert } from './entries';

/** How many casts to look back through, for those of a room. */
const RECENT = 40;

/** Each spell that a mage has cast, newest first, with its targets but not its influences and throws. */
function* allSpells(journal: Journal) {
  const listed = (person = '') => journal.state.people[person]?.id;
  for (const cast of standingData(journal, castChallenge)) {
    const { mage, label, spheres, vulgarity, immediate, manner, test, targets = [] } = cast;
    const terms = {
      bid: test.bid,
      resisted: test.resisted !== undefined,
      target: listed(test.resisted?.target),
      others: targets.filter(listed).map((person) => ({ person })),
    };
    const details = { ...manner, label, immediate };
    yield { name: label, plan: { mage, spell: { spheres, vulgarity }, details, terms } };
  }
}

export function* earlierSpells(journal: Journal, caster: string) {
  for (const spell of allSpells(journal)) if (spell.plan.mage === caster) yield spell;
}

/** The latest spells of whoever is in a scene, so that one press picks both mage and spell. */
export function* recentSpellsIn(journal: Journal, scene: string) {
  let seen = 0;
  for (const { name, plan } of allSpells(journal)) {
    const mage = journal.state.people[plan.mage ?? ''];
    if (mage?.scene === scene) yield { name: `${mage.name}: ${name}`, plan };
    if (++seen === RECENT) return;
  }
}

/** The concerts that a mage has led, newest first, each without its company. */
export function* earlierConcerts(journal: Journal, caster: string) {
  for (const { mages, label, spheres, vulgarity, kind } of standingData(journal, castConcert)) {
    if (mages[0]?.mage === caster) yield { name: label, plan: { label, spheres, vulgarity, kind } };
  }
}

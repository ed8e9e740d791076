import { expect, test } from 'vitest';
import { heldTo, range } from '@/basics/numbers';
import { dataOf, type Journal } from '@/chronicle/log/journal';
import { correctById, restoreById, voidById } from '@/chronicle/log/write';
import { addPeople } from '@/chronicle/people/entries';
import { leftIn, poolsOf } from '@/chronicle/pools/pool';
import { healthOf, WOUNDS } from '@/chronicle/pools/wounds';
import { openScene } from '@/chronicle/time/scene-entries';
import { fork, receive, sync, waitAll } from '../../support/devices';
import { ENGINE } from '../../support/engine';
import { chance, pick } from '../../support/move';
import { newScript, randomAction } from '../../support/random-play';

const POOLS = poolsOf(ENGINE.sets);
const FIGURE = 6;
/** Sheets, house rules, refills and format 1’s adjustments have their own tests, and play here leaves them alone. */
const LEFT_ALONE = /^(people|chronicle|log|night|paradox-pool)\./;

const consequencesIn = (data) =>
  Object.entries(data ?? {}).flatMap(([key, part]) =>
    key === 'consequences' ? part : typeof part === 'object' ? consequencesIn(part) : [],
  );

/** Each person's pools and wounds, added up from the entries alone. */
function addedUp(journal: Journal, people: string[]) {
  const start = { ...Object.fromEntries(POOLS.map(({ id }) => [id, FIGURE])), aggravated: 0, lethal: 0, bashing: 0 };
  const sums = Object.fromEntries(people.map((id) => [id, { ...start }]));
  for (const [place, entry] of journal.entries.entries()) {
    if (LEFT_ALONE.test(entry.type) || journal.amendments.voids.has(entry.id) || journal.noEffect.has(place)) continue;
    for (const { person, pool, wound, change } of consequencesIn(dataOf(journal, entry))) {
      const top = pool && !['mana', 'quintessence', 'paradox'].includes(pool) ? FIGURE : Infinity;
      if (sums[person]) sums[person][pool ?? wound] = heldTo(sums[person][pool ?? wound] + change, 0, top);
    }
  }
  return sums;
}

function anAmendment(script) {
  const { journal } = script;
  const entry = pick(
    script,
    journal.entries.filter((each) => !LEFT_ALONE.test(each.type) && each.data.consequences?.length),
  );
  if (!entry) return undefined;
  if (journal.amendments.voids.has(entry.id)) return restoreById(entry.id);
  const data = dataOf(journal, entry);
  const consequences = data.consequences.map((each) => ({ ...each, change: each.change + script.random(-2, 2) }));
  return chance(script, 2) ? voidById(entry.id) : correctById(entry.id, { ...data, consequences });
}

test.each([1, 2, 3])(
  'a pool is what its standing entries add up to, after voids, corrections and merges (%i)',
  (seed) => {
    const laptop = newScript(seed, undefined, 'laptop');
    const scene = laptop.recordEntry(openScene, { name: 'Hall', mode: 'live' });
    const figures = Object.fromEntries(POOLS.map(({ figure }) => [figure.id, FIGURE]));
    const games = [
      { arete: 4, prime: 3, forces: 3, life: 3 },
      { gnosis: 3, wisdom: 5, path: 'moros', vice: 'envy' },
    ];
    const sheets = range(1, 6).map((number) => ({
      name: `Mage ${number}`,
      traits: { kind: 'mage', ...figures, ...games[number % 2] },
    }));
    laptop.recordEntry(addPeople, { scene, people: sheets });
    const people = Object.keys(laptop.state.people);
    const devices = [laptop, fork(laptop, 'phone', 30)];

    for (let step = 0; step < 900; step++) {
      const script = pick(laptop, devices)!;
      const before = script.journal;
      const amendment = chance(laptop, 10) ? anAmendment(script) : undefined;
      const done = script.tryAction(amendment ?? randomAction(script)).ok;
      if (done && !amendment && LEFT_ALONE.test(script.journal.entries.at(-1)!.type)) script.journal = before;
      if (chance(laptop, 30)) receive(script, pick(laptop, devices)!);
      waitAll(devices, 20);
    }
    sync(...devices);

    const { journal } = laptop;
    const types = journal.entries.filter(({ data }) => consequencesIn(data).length > 0).map(({ type }) => type);
    expect(new Set(types).size).toBeGreaterThan(5);
    expect(journal.entries.filter(({ type }) => type === 'log.correct').length).toBeGreaterThan(10);
    const read = (id: string) => ({
      ...Object.fromEntries(POOLS.map((pool) => [pool.id, leftIn(journal.state, id, pool)])),
      ...Object.fromEntries(WOUNDS.map((wound) => [wound, healthOf(journal.state, id).wounds[wound] ?? 0])),
    });
    expect(Object.fromEntries(people.map((id) => [id, read(id)]))).toEqual(addedUp(journal, people));
  },
);

import { HOUR, MINUTE } from '@/basics/duration';
import { lasting } from '@/basics/rulings';
import { addEffect } from '@/chronicle/effects/entries';
import { startFight } from '@/chronicle/fights/entries';
import type { Entry } from '@/chronicle/log/entry';
import { writeNote } from '@/chronicle/notes/note';
import { checkIn } from '@/chronicle/people/check-in';
import { addPeople } from '@/chronicle/people/entries';
import { adjustPools } from '@/chronicle/pools';
import { suffers } from '@/chronicle/pools/consequences';
import { openScene } from '@/chronicle/time/scene-entries';
import { nextTurn, pauseAll } from '@/chronicle/time/time-entries';
import { engineOf } from './assemble';
import type { RuleSetRecord } from './rule-set-record';
import { Script } from './script';
import { ELSEWHERE, onPerson, onScene, type Traits } from './state';

export const SAMPLE_NAME = 'The Ashgrove Masquerade';

const mage = (traits: Traits): Traits => ({ kind: 'mage', ...traits });
const sleeper = (willpower: number, resolve: number, composure: number): Traits => ({
  kind: 'sleeper',
  willpower,
  resolve,
  composure,
});

// oxfmt-ignore
const BALLROOM: Record<string, Traits> = {
  'Ida Marsh': mage({ path: 'moros', vice: 'pride', wisdom: 4, gnosis: 3, willpower: 6, resolve: 3, composure: 3, mana: 9, cabal: 'The Lantern', notes: 'Keeps the crypt key.' }),
  'Zoë Quill': mage({ path: 'acanthus', vice: 'lust', wisdom: 8, gnosis: 2, willpower: 5, resolve: 2, composure: 3, mana: 7, cabal: 'The Lantern' }),
  'Magister Vane': mage({ willpower: 7, stamina: 2, arete: 5, prime: 3, forces: 4, mind: 2, life: 1, correspondence: 2, quintessence: 14 }),
  'Odile Ferrant': mage({ willpower: 6, stamina: 3, arete: 4, prime: 3, life: 3, mind: 3, matter: 2, spirit: 2, quintessence: 10 }),
  'Night porter': sleeper(4, 2, 2),
  'Coat-check clerk': sleeper(8, 4, 4),
  'Lady Ashgrove': sleeper(6, 3, 3),
};
// oxfmt-ignore
const ALLEY: Record<string, Traits> = {
  'Tomas Reyl': mage({ path: 'obrimos', vice: 'wrath', wisdom: 3, gnosis: 4, willpower: 7, resolve: 4, composure: 3, mana: 8, health: 8, initiative: 6 }),
  'Juno Okafor': mage({ willpower: 5, stamina: 3, arete: 3, prime: 3, forces: 3, entropy: 2, time: 1, quintessence: 8, initiative: 5 }),
  'Silas Crane': { kind: 'sorcerer', willpower: 5, rank: 'seasoned', initiative: 4 },
  'Cab driver': sleeper(3, 1, 2),
};
// oxfmt-ignore
const AWAY: Record<string, Traits> = {
  'Wren Halloway': mage({ path: 'thyrsus', vice: 'envy', wisdom: 6, gnosis: 1, willpower: 4, resolve: 2, composure: 2 }),
};

/**
 * An invented game, played up to the wall time `now` and paused. Each rule set adds its own part. Each `salt` gives
 * other ids, so that two samples are two chronicles.
 */
export function sampleNight(records: readonly RuleSetRecord[], now: number, salt = now): readonly Entry[] {
  const origin = Date.parse('2026-10-31T21:00Z') / 1000;
  const script = new Script(engineOf(records), {
    name: SAMPLE_NAME,
    at: now - 2 * HOUR * 1000,
    origin,
    seed: 1031,
    salt,
  });
  const ballroom = script.recordEntry(openScene, { name: 'Ballroom', mode: 'live' });
  script.wait(15 * MINUTE);
  const alley = script.recordEntry(openScene, { name: 'Alley', mode: 'turns' });
  for (const [scene, cast] of [
    [ballroom, BALLROOM],
    [alley, ALLEY],
    [ELSEWHERE, AWAY],
  ] as const) {
    script.recordEntry(addPeople, { scene, people: Object.entries(cast).map(([name, traits]) => ({ name, traits })) });
  }
  const players = Object.entries({ ...BALLROOM, ...ALLEY }).filter(([, { kind }]) => kind !== 'sleeper');
  script.recordEntry(checkIn, { people: players.map(([name]) => script.person(name)), present: true, night: 1 });
  script.recordEntry(addEffect, {
    label: 'Candles burn blue',
    bearer: onScene(ballroom),
    duration: lasting('90 minutes', {}),
    modifiers: [],
    public: true,
  });
  script.recordEntry(addEffect, {
    label: 'Dazzled',
    bearer: onPerson(script.person('Cab driver')),
    duration: lasting('5 turns', {}),
    modifiers: [{ to: 'Perception', value: -2 }],
    public: false,
  });
  const fighters = Object.entries({ 'Tomas Reyl': 13, 'Juno Okafor': 9, 'Silas Crane': 7 });
  script.recordEntry(startFight, {
    scene: alley,
    fighters: fighters.map(([name, initiative]) => ({ person: script.person(name), initiative })),
  });
  script.recordEntry(adjustPools, { consequences: suffers(script.person('Tomas Reyl'), 'bashing', 2) });
  script.recordEntry(nextTurn, { scene: alley, seconds: 3 });
  // Unraveling is listed first and played last, so that its tests are fresh when the clocks stop.
  for (const set of records.toReversed()) set.sample?.(script);
  script.recordEntry(writeNote, {
    text: 'The mirror over the hearth shows last year’s guests.',
    scene: ballroom,
    people: [],
  });
  script.recordEntry(writeNote, {
    text: 'Promised each other the crypt key by midnight. Neither has it.',
    scene: alley,
    people: [script.person('Tomas Reyl'), script.person('Silas Crane')],
  });
  script.recordEntry(pauseAll, {});
  const shift = now - script.wall;
  return script.journal.entries.map((entry) => ({ ...entry, at: entry.at + shift }));
}

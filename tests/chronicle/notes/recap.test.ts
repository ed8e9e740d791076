import { expect, test } from 'vitest';
import { correctById, undo } from '@/chronicle/log/write';
import { writeNote } from '@/chronicle/notes/note';
import { recapInWords, recapOf } from '@/chronicle/notes/recap';
import { movePeople } from '@/chronicle/people/entries';
import { adjustPools } from '@/chronicle/pools';
import { spends, suffers } from '@/chronicle/pools/consequences';
import { willpowerPool } from '@/chronicle/pools/pool';
import { sampleNight } from '@/chronicle/sample-night';
import { endNight, skip, startNight } from '@/chronicle/time/time-entries';
import { fireSpell } from '@/rule-sets/hung-spells/record/meeting-entries';
import { waitingSpells } from '@/rule-sets/hung-spells/record/spell';
import { RECORDS } from '@/rule-sets/records';
import { journalOf } from '../../support/engine';
import { newScript, randomPlay } from '../../support/random-play';
import { act, hex, twoDevices } from '../two-devices';

const textOf = ({ journal, state }, night) => recapInWords(recapOf(journal, night, state), ['rooms', 'characters']);

test('a recap has what stands, as corrected, and what carries over; an earlier night’s stays as it was', () => {
  const { a, hall, ida } = twoDevices();
  const note = a.recordEntry(writeNote, { text: 'Lied', scene: hall, people: [] });
  act(a, correctById(note, { text: 'Lied\ntwice', scene: hall, people: [ida] }));
  a.recordEntry(writeNote, { text: 'Never mind', scene: hall, people: [] });
  act(a, undo);
  a.recordEntry(skip, { scene: hall, seconds: 5 * 3600 });
  a.recordEntry(adjustPools, { consequences: suffers(ida, 'lethal', 2) });
  a.recordEntry(adjustPools, { consequences: spends(ida, willpowerPool, 1) });
  hex(a, ida);
  expect(textOf(a, 1)).toContain('Recap of night 1 so far');
  a.recordEntry(endNight, {});
  const first = textOf(a, 1);
  expect(first).toBe(`Test chronicle
Recap of night 1 · 9 Jan 2027
For Storytellers only: it holds secrets.

BY ROOM

Hall
- 20:00 [Note] Ida: Lied
  twice
- 10 Jan, 01:00 [Wounds] Ida 2 lethal
Carries over:
- Ida: Hex, until 02:00 (1 hour left)
- Ida: 2 lethal · Willpower 5 of 6

BY CHARACTER

Ida
- 20:00, Hall [Note] Ida: Lied
  twice
- 10 Jan, 01:00, Hall [Wounds] Ida 2 lethal
Carries over:
- Hex, until 02:00 (1 hour left)
- 2 lethal · Willpower 5 of 6
`);
  a.recordEntry(startNight, { passed: 86_400, end: [hall], keep: [] });
  a.recordEntry(adjustPools, { consequences: suffers(ida, 'lethal', -2) });
  expect(textOf(a, 1)).toBe(first);
  expect(textOf(a, 2)).toMatch(/11 Jan 2027[^]*Elsewhere\n- 01:00 \[Healing\]/);
  expect(textOf(a, 2)).not.toMatch(/Lied|Hall/);
});

test('the sample night’s recap has its notes, casts and Paradox, and its wards carry over', () => {
  const journal = journalOf(sampleNight(RECORDS, Date.parse('2027-01-09T20:00Z')));
  const { rooms } = recapOf(journal, 1, journal.state);
  const kinds = rooms.flatMap(({ happenings }) => happenings.flatMap((each) => each.kinds));
  expect(kinds).toEqual(expect.arrayContaining(['Note', 'Cast', 'Paradox']));
  expect(rooms.flatMap(({ carried }) => carried).join()).toContain('Fire ward');
});

test('a ward is in the room where it hangs, with no scene there, and its firing concerns its caster', () => {
  const script = newScript();
  script.journal = journalOf(sampleNight(RECORDS, script.wall));
  const ward = waitingSpells(script.state).find(({ name }) => name === 'Fire ward')!;
  const crypt = () => recapOf(script.journal, 1, script.state).rooms.find(({ name }) => name === ward.place)!;
  expect(crypt().carried).toEqual([expect.stringContaining('Fire ward')]);
  script.recordEntry(fireSpell, { spell: ward.id, successes: 3, damage: 6 });
  expect(crypt()).toMatchObject({ happenings: [{ kinds: ['Ward fired'], room: 'Crypt stair' }], carried: [] });
  expect(script.journal.settings.of.at(-1)!.people).toEqual([ward.caster]);

  script.recordEntry(movePeople, { people: [script.person('Cab driver')], scene: script.scene('Ballroom') });
  expect(script.journal.settings.of.at(-1)!.people).toEqual([script.person('Cab driver')]);
});

test('in random play every note and firing that stands is in one room of one night’s recap', () => {
  const { journal, state } = randomPlay(3, 600);
  const nights = Array.from({ length: state.night.number }, (_, night) => recapOf(journal, night + 1, state));
  const happenings = nights.flatMap(({ rooms }) => rooms.flatMap((room) => room.happenings));
  for (const [type, kind] of [
    ['note.write', 'Note'],
    ['hanging.fire', 'Ward fired'],
  ]) {
    const standing = journal.entries.flatMap((entry, place) =>
      entry.type === type && !journal.amendments.voids.has(entry.id) && !journal.noEffect.has(place) ? place : [],
    );
    const told = happenings.filter(({ place, kinds }) => journal.entries[place]!.type === type && kinds[0] === kind);
    expect(standing.length).toBeGreaterThan(0);
    expect(told.map(({ place }) => place).sort((x, y) => x - y)).toEqual(standing);
  }
});

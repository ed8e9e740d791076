import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '@/basics/duration';
import { specOf } from '@/basics/fields';
import { leavesOf } from '@/basics/leaves';
import { must } from '@/basics/problem';
import { lasting } from '@/basics/rulings';
import { engineOf } from '@/chronicle/assemble';
import { endEffect } from '@/chronicle/effects/entries';
import { checkEntry } from '@/chronicle/log/check';
import { entryInWords } from '@/chronicle/log/wording';
import { correctById, correctionSchema, undo } from '@/chronicle/log/write';
import { recapOf } from '@/chronicle/notes/recap';
import { addPeople } from '@/chronicle/people/entries';
import { samePerson } from '@/chronicle/people/same-person';
import { levelOf } from '@/chronicle/pools/pool';
import { healthOf } from '@/chronicle/pools/wounds';
import { Script } from '@/chronicle/script';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { endScene, openScene } from '@/chronicle/time/scene-entries';
import { skip } from '@/chronicle/time/time-entries';
import { manaPool } from '@/rule-sets/awakening/record/pools';
import { spellsCastBy } from '@/rule-sets/awakening/record/resolve-spell';
import { withSpells } from '@/rule-sets/awakening/record/spell-entry';
import { settleReversal } from '@/rule-sets/paradox/record/havoc-entries';
import { resolveReversal } from '@/rule-sets/paradox/record/resolve-havoc';
import { unraveling } from '@/rule-sets/unraveling/record';
import { enterResults, tellUnravelled } from '@/rule-sets/unraveling/record/entries';
import { resolveResult } from '@/rule-sets/unraveling/record/resolve-results';
import { ENGINE } from '../../../support/engine';
import { wholeSpell, type WholeInputs } from '../whole-spell';

function crypt(engine = ENGINE) {
  const s = new Script(engine, { name: 'Test', at: Date.parse('2027-01-09T20:00Z'), origin: 0, seed: 1 });
  const scene = s.recordEntry(openScene, { name: 'Crypt', mode: 'turns' });
  const people = [
    { name: 'Ida', traits: { mana: 10 } },
    { name: 'Bo', traits: {} },
    { name: 'Ann', traits: { kind: 'sleeper' } },
  ];
  s.recordEntry(addPeople, { scene, people });
  const agenda = () => agendaOf(s.state, engine.sets);
  const spell = { caster: s.person('Ida'), scene, name: 'Ghost fire', dots: 3, duration: lasting('1 hour', {}) };
  return {
    s,
    scene,
    agenda,
    cast: (more: Partial<WholeInputs> = {}) =>
      must(s.tryAction(wholeSpell(s, { ...spell, potency: 3, particulars: { wisdom: 4, path: 'moros' }, ...more })!)),
    running: () =>
      agenda().running.map(({ bearer, label }) => `${s.state.people[bearer.id]?.name ?? 'Scene'}: ${label}`),
    due: () => agenda().due.map(({ title }) => title),
    line: () => entryInWords(s.journal, s.journal.entries.at(-1)!),
  };
}

test('a spell, its Paradox, its Unraveling and their costs are one entry, and one Undo', () => {
  const { s, cast, running, due, line } = crypt();
  const [before, count] = [s.state, s.journal.entries.length];
  cast({ mana: 2, paradoxTest: { successes: 3 }, particulars: { wisdom: 4, path: 'moros', ticked: [2] } });
  expect(s.journal.entries).toHaveLength(count + 1);
  expect(line()).toBe(
    'Ida cast Ghost fire, Potency 3, 1 hour. It began to unravel in Crypt before 1 Sleeper. Ida: Anomaly (Stygia) in Crypt, 24 hours. Ida −2 Mana, 1 lethal; Ann 1 lethal; Bo 1 lethal',
  );
  expect(running()).toEqual(['Scene: Ghost fire', 'Ida: Ghost fire', 'Scene: Anomaly (Stygia)']);
  expect(due()).toEqual(['Ann vs Ghost fire']);
  expect([levelOf(s.state, s.person('Ida'), manaPool)?.left, healthOf(s.state, s.person('Bo')).unmarked]).toEqual([
    8, 6,
  ]);
  must(s.tryAction(undo));
  expect(s.state).toEqual(before);
});

test.each([
  [0, undefined],
  [2, 'Bedlam'],
  [3, 'Anomaly'],
  [4, 'Branding'],
  [5, 'Manifestation'],
  [9, 'Manifestation'],
])('%i successes on the Paradox test give %s', (successes, type) => {
  const { s, cast } = crypt();
  const id = cast({ paradoxTest: { successes } });
  expect(s.state.effects[`${id}.paradox`]?.label.split(' ')[0]).toBe(type);
  expect(recapOf(s.journal, 1, s.state).rooms[0]!.happenings.map(({ kinds }) => kinds)).toEqual([
    type ? ['Cast', 'Paradox'] : ['Cast'],
  ]);
});

test('a Havoc is the spell’s own timer, and its Wisdom test settles as ever', () => {
  const { s, cast, running, due } = crypt();
  const effect = cast({ paradoxTest: { successes: 1 }, aspect: 'covert' });
  expect(running()).toEqual(['Ida: Havoc (Ghost fire)']);
  expect(s.state.effects[effect]).toMatchObject({ words: '1 hour' });
  expect(due()).toEqual(['Ida: Wisdom test']);
  s.recordResolved(settleReversal, resolveReversal({ effect, wisdomTest: { successes: 0 } }));
  expect([due(), s.state.effects[effect]!.note]).toEqual([[], expect.stringContaining('Reversed')]);
});

test('a failed spell costs its Mana and may bring Paradox, but leaves nothing else', () => {
  const { cast, running, line } = crypt();
  cast({ test: { successes: 0 }, mana: 1, paradoxTest: { successes: 4 }, seen: { unravels: true } });
  expect(running()).toEqual(['Ida: Branding (Disfigurement)']);
  expect(line()).toBe('Ida failed to cast Ghost fire. Ida: Branding (Disfigurement), 24 hours. Ida −1 Mana');
});

test.each([
  [{ aspect: 'covert' }, 0],
  [{ aspect: 'improbable' }, 1],
  [{ duration: lasting('instant', {}) }, 0],
  [{ duration: lasting('instant', {}), seen: { unravels: true } }, 1],
  [{ seen: { unravels: false } }, 0],
] as const)('with %j, %i tests fall due', (inputs, tests) => {
  const { cast, due } = crypt();
  cast(inputs);
  expect(due()).toHaveLength(tests);
});

test('a spell that unravels takes its timer along', () => {
  const { s, cast, running, due } = crypt();
  const spell = `${cast()}.unraveling`;
  s.recordResolved(enterResults, resolveResult({ spell, sleeper: s.person('Ann'), test: { successes: 4 } }, s.state));
  expect(due()).toEqual(['Ghost fire has unravelled']);
  s.recordEntry(tellUnravelled, { spell });
  expect([running(), due()]).toEqual([[], []]);
});

test('a spell that has unravelled is one item under Due, though its timer runs out before the table is told', () => {
  const { s, scene, cast, running, due } = crypt();
  const spell = `${cast()}.unraveling`;
  s.recordResolved(enterResults, resolveResult({ spell, sleeper: s.person('Ann'), test: { successes: 4 } }, s.state));
  s.recordEntry(skip, { scene, seconds: 2 * HOUR });
  expect(due()).toEqual(['Ghost fire has unravelled']);
  s.recordEntry(tellUnravelled, { spell });
  expect([running(), due()]).toEqual([[], []]);
});

test('a spell that runs out, or is ended, is owed no more tests', () => {
  const { s, scene, cast, running, due } = crypt();
  const effect = cast();
  s.recordEntry(skip, { scene, seconds: HOUR - 1 });
  expect(due()).toEqual(['Ann vs Ghost fire']);
  s.recordEntry(skip, { scene, seconds: 1 });
  expect([running(), due()]).toEqual([[], ['Ida: Ghost fire has ended']]);
  s.recordEntry(endEffect, { effect });
  expect(due()).toEqual([]);
  s.recordEntry(endScene, { scene, over: [] });
  expect(s.state.sets.unraveling).toEqual({ spells: {}, standing: [] });
});

test.each([
  [5, true],
  [6, false],
])('offstage, a one-hour spell of Potency %i unravels first: %s', (potency, first) => {
  const { s, scene, cast, due } = crypt();
  cast({ potency, seen: { offstage: true } });
  s.recordEntry(skip, { scene, seconds: 90 * MINUTE });
  expect(due().includes('Ghost fire has unravelled')).toBe(first);
});

test('the end of a scene asks about a spell only if it could outlast it', () => {
  const { cast, agenda } = crypt();
  const ids = ['1 scene', '1 hour'].map((words) => cast({ duration: lasting(words, {}) }));
  expect(agenda().running.flatMap(({ id, outlivesScene }) => (outlivesScene ? id : []))).toEqual([
    `${ids[1]}.unraveling`,
  ]);
});

test('the caster, name and Potency are each one field in the Log, which reaches every part', () => {
  const { s, cast, running, due, agenda } = crypt();
  const id = cast({ paradoxTest: { successes: 1 } });
  const entry = s.journal.entries.at(-1)!;
  const labels = leavesOf(correctionSchema(s.journal, entry), entry.data).map(({ schema }) => specOf(schema).label);
  expect(labels).toEqual([...new Set(labels)]);
  expect(labels).toEqual(expect.arrayContaining(['Caster', 'Spell', 'Potency', 'Witness', 'New targets']));
  const changes = { caster: s.person('Bo'), name: 'Cold fire', potency: 5, duration: lasting('2 hours', {}) };
  must(s.tryAction(correctById(id, { ...(entry.data as object), ...changes })));
  expect(running()).toEqual(['Scene: Cold fire', 'Bo: Havoc (Cold fire)']);
  expect(due()).toEqual(['Ann vs Cold fire', 'Bo: Wisdom test']);
  expect(agenda().running[0]).toMatchObject({ by: s.person('Bo'), note: expect.stringContaining('Potency 5') });
  expect(s.state.effects[id]!.words).toBe('2 hours');
});

test('Same person carries the whole spell over', () => {
  const { s, cast, running, due } = crypt();
  cast({ paradoxTest: { successes: 2 } });
  s.recordEntry(samePerson, { person: s.person('Ida'), was: 'Ida', as: s.person('Bo'), name: 'Bo' });
  expect(running()).toEqual(['Scene: Ghost fire', 'Bo: Ghost fire', expect.stringMatching(/^Bo: Bedlam/)]);
  expect(due()).toEqual(['Ann vs Ghost fire', 'Bo: Wisdom test']);
});

test('an earlier spell gives its plan, and no Potency that a test gave', () => {
  const { s, cast } = crypt();
  cast({ mana: 2, aspect: 'covert' });
  cast({ name: 'Ward', test: { successes: 4 } });
  expect([...spellsCastBy(s.journal, s.person('Ida'))].map(({ plan }) => plan)).toEqual([
    { name: 'Ward', aspect: 'vulgar', dots: 3, duration: lasting('1 hour', {}) },
    { name: 'Ghost fire', aspect: 'covert', dots: 3, duration: lasting('1 hour', {}), potency: 3, mana: 2 },
  ]);
});

test('without the Paradox rule set a spell still unravels, and one with a Paradox is not read by halves', () => {
  const engine = engineOf(withSpells([unraveling]));
  const [less, full] = [crypt(engine), crypt()];
  less.cast();
  expect(less.due()).toEqual(['Ann vs Ghost fire']);
  full.cast({ paradoxTest: { successes: 2 } });
  expect(checkEntry(engine, full.s.journal.entries.at(-1)).ok).toBe(false);
});

import { expect, test } from 'vitest';
import { agendaOf } from '@/chronicle/agenda';
import { endEffect, retimeEffect, tellEnded } from '@/chronicle/core/effect-entries';
import { addPeople, removePeople } from '@/chronicle/core/people-entries';
import { endScene, openScene } from '@/chronicle/core/scene-entries';
import { skip } from '@/chronicle/core/time-entries';
import { modifierInWords, modifiersOn } from '@/chronicle/effects';
import { recordBedlam, recordLapse, settleContagion } from '@/chronicle/paradox/bedlam-entries';
import { recordAnomaly } from '@/chronicle/paradox/entries';
import { recordHavoc, settleReversal } from '@/chronicle/paradox/havoc-entries';
import { ALL_SETS } from '@/chronicle/registry';
import { act, correctById, voidById } from '@/chronicle/write';
import { DAY, HOUR } from '@/rules/duration';
import { lasting } from '@/rules/rulings';
import { newScript } from '../support/random-play';

function crypt() {
  const s = newScript();
  const scene = s.record(openScene, { name: 'Crypt', mode: 'turns' });
  s.record(addPeople, { scene, people: ['Ida', 'Bo'].map((name) => ({ name, traits: {} })) });
  const [ida, bo] = [s.person('Ida'), s.person('Bo')];
  const cast = (words: string) => ({ mage: ida, dots: 3, wisdom: 4, duration: lasting(words, {}) });
  return {
    s,
    scene,
    ida,
    bo,
    cast,
    bedlam: (more = {}) => ({ ...cast('2 hours'), derangement: 'Phobia', penalty: -1, ...more }),
    spreads: { wisdomTest: { successes: 0 }, victim: bo, resistance: { successes: 0 }, spreadsTo: bo },
    anomaly: (realm, to: string, words = '24 hours', resonance = false) =>
      s.record(recordAnomaly, {
        ...cast(words),
        scene,
        realm,
        radius: 60,
        effects: [],
        modifiers: [{ to, value: -2 }],
        resonance,
      }),
    pass: (seconds: number) => s.record(skip, { scene, seconds }),
    running: () => agendaOf(s.state, ALL_SETS).running.map(({ label }) => label),
    due: () => agendaOf(s.state, ALL_SETS).due.map(({ title }) => title),
    on: (person: string) => modifiersOn(s.state, person).map(modifierInWords),
  };
}

test('of several Bedlams the worst penalty counts, until it ends', () => {
  const { s, ida, bedlam, pass, on } = crypt();
  s.record(recordBedlam, bedlam());
  s.record(recordBedlam, bedlam({ penalty: -2, duration: lasting('1 hour', {}) }));
  expect(on(ida)).toEqual(['Spellcasting −2']);
  pass(HOUR);
  expect(on(ida)).toEqual(['Spellcasting −1']);
});

test('an owed contagion test is settled once, and a late copy still ends with the caster’s', () => {
  const { s, bo, bedlam, spreads, pass, due, on } = crypt();
  const effect = s.record(recordBedlam, bedlam());
  pass(HOUR);
  expect(due()).toEqual(['Ida: Wisdom test']);
  s.record(settleContagion, { effect, contagion: spreads });
  expect(s.attempt(act(settleContagion, { effect, contagion: spreads })).ok).toBe(false);
  pass(HOUR - 1);
  expect([due(), on(bo)]).toEqual([[], ['Spellcasting −1']]);
  pass(1);
  expect(due()).toEqual(['Ida: Bedlam (Phobia) has ended', 'Bo: Caught Bedlam (Phobia) has ended']);
});

test('a copy follows a change to the caster’s duration, and ends if the caster’s is ended', () => {
  const { s, bo, bedlam, spreads, pass, on } = crypt();
  const effect = s.record(recordBedlam, bedlam({ contagion: spreads }));
  s.record(retimeEffect, { effect, duration: lasting('indefinite', {}) });
  pass(400 * DAY);
  expect(on(bo)).toEqual(['Spellcasting −1']);
  s.record(endEffect, { effect });
  expect(on(bo)).toEqual([]);
});

test('correcting or voiding a Bedlam reaches its copy', () => {
  const { s, bo, bedlam, spreads, running, on } = crypt();
  const effect = s.record(recordBedlam, bedlam());
  s.record(settleContagion, { effect, contagion: spreads });
  s.attempt(correctById(effect, bedlam({ derangement: 'Hysteria', penalty: -2 })));
  expect(on(bo)).toEqual(['Spellcasting −2']);
  s.attempt(voidById(effect));
  expect(running()).toEqual([]);
});

test('a Bedlam stands though its victim has left the roster', () => {
  const { s, bo, bedlam, spreads, running } = crypt();
  s.record(removePeople, { people: [bo] });
  s.record(recordBedlam, bedlam({ contagion: spreads }));
  expect(running()).toEqual(['Bedlam (Phobia)']);
});

test('lapses are tallied on the Bedlam', () => {
  const { s, ida, bedlam } = crypt();
  const effect = s.record(recordBedlam, bedlam());
  for (const cost of ['warning', 'willpower', 'willpower'] as const)
    s.record(recordLapse, { effect, person: ida, cost });
  expect(s.state.effects[effect]!.note).toBe('Warned. Has lost 2 Willpower.');
});

test('realms combine, and a repeat counts up while both last without doubling its penalty', () => {
  const { bo, anomaly, pass, running, on } = crypt();
  anomaly('Stygia', 'Spirit spells', '1 hour');
  anomaly('Stygia', 'Spirit spells');
  anomaly('Aether', 'Death spells');
  expect(running()).toContain('Anomalies: Stygia ×2 and Aether');
  expect(on(bo)).toEqual(['Spirit spells −2', 'Death spells −2']);
  pass(HOUR);
  expect(running()).toContain('Anomalies: Stygia and Aether');
});

test('negative resonance outlasts its Anomaly and its scene', () => {
  const { s, scene, anomaly, running } = crypt();
  const effect = anomaly('Aether', 'Death spells', '1 scene', true);
  s.record(endScene, { scene, over: [] });
  s.record(tellEnded, { effects: [effect] });
  expect(running()).toEqual(['Negative resonance']);
});

test('a Havoc with no Wisdom test owes one, even after it ends, and it is settled once', () => {
  const { s, cast, pass, due } = crypt();
  const havoc = { ...cast('2 turns'), declared: [], targets: 'Bo', reversed: false };
  s.record(recordHavoc, { ...havoc, duration: lasting('1 hour', {}), wisdomTest: { successes: 1 } });
  expect(due()).toEqual([]);
  const effect = s.record(recordHavoc, havoc);
  pass(6);
  expect(due()).toEqual(['Ida: Wisdom test', 'Ida: Havoc has ended']);
  const failed = { effect, wisdomTest: { successes: 0 }, reversed: true };
  s.record(settleReversal, failed);
  expect(s.state.effects[effect]!.note).toBe('Strikes Bo. It cannot be dismissed. Reversed.');
  expect([due(), s.attempt(act(settleReversal, failed)).ok]).toEqual([['Ida: Havoc has ended'], false]);
});

test('an instant Havoc is logged, and leaves nothing running', () => {
  const { s, cast, running, due } = crypt();
  s.record(recordHavoc, { ...cast('instant'), declared: [], targets: 'Bo', reversed: true });
  expect([s.journal.entries.at(-1)!.type, running(), due()]).toEqual(['paradox.havoc', [], []]);
});

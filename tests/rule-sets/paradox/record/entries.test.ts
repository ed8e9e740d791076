import { expect, test } from 'vitest';
import { DAY, HOUR } from '@/basics/duration';
import { lasting } from '@/basics/rulings';
import { modifierInWords, modifiersOn } from '@/chronicle/effects/effects';
import { endEffect, retimeEffect, tellEnded } from '@/chronicle/effects/entries';
import { actionOf, correctById, voidById } from '@/chronicle/log/write';
import { addPeople, removePeople } from '@/chronicle/people/entries';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { endScene, openScene } from '@/chronicle/time/scene-entries';
import { skip } from '@/chronicle/time/time-entries';
import { recordBedlam, recordLapse, settleContagion } from '@/rule-sets/paradox/record/bedlam-entries';
import { recordAnomaly } from '@/rule-sets/paradox/record/entries';
import { recordHavoc, settleReversal } from '@/rule-sets/paradox/record/havoc-entries';
import { ENGINE } from '../../../support/engine';
import { newScript } from '../../../support/random-play';

function crypt() {
  const s = newScript();
  const scene = s.recordEntry(openScene, { name: 'Crypt', mode: 'turns' });
  s.recordEntry(addPeople, { scene, people: ['Ida', 'Bo'].map((name) => ({ name, traits: {} })) });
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
      s.recordEntry(recordAnomaly, {
        ...cast(words),
        scene,
        realm,
        radius: 60,
        effects: [],
        modifiers: [{ to, value: -2 }],
        resonance,
      }),
    pass: (seconds: number) => s.recordEntry(skip, { scene, seconds }),
    running: () => agendaOf(s.state, ENGINE.sets).running.map(({ label }) => label),
    due: () => agendaOf(s.state, ENGINE.sets).due.map(({ title }) => title),
    on: (person: string) => modifiersOn(s.state, person).map(modifierInWords),
  };
}

test('of several Bedlams the worst penalty counts, until it ends', () => {
  const { s, ida, bedlam, pass, on } = crypt();
  s.recordEntry(recordBedlam, bedlam());
  s.recordEntry(recordBedlam, bedlam({ penalty: -2, duration: lasting('1 hour', {}) }));
  expect(on(ida)).toEqual(['Spellcasting −2']);
  pass(HOUR);
  expect(on(ida)).toEqual(['Spellcasting −1']);
});

test('an owed contagion test is settled once, and a late copy still ends with the caster’s', () => {
  const { s, bo, bedlam, spreads, pass, due, on } = crypt();
  const effect = s.recordEntry(recordBedlam, bedlam());
  pass(HOUR);
  expect(due()).toEqual(['Ida: Wisdom test']);
  s.recordEntry(settleContagion, { effect, contagion: spreads });
  expect(s.tryAction(actionOf(settleContagion, { effect, contagion: spreads })).ok).toBe(false);
  pass(HOUR - 1);
  expect([due(), on(bo)]).toEqual([[], ['Spellcasting −1']]);
  pass(1);
  expect(due()).toEqual(['Ida: Bedlam (Phobia) has ended', 'Bo: Caught Bedlam (Phobia) has ended']);
});

test('a copy follows a change to the caster’s duration, and ends if the caster’s is ended', () => {
  const { s, bo, bedlam, spreads, pass, on } = crypt();
  const effect = s.recordEntry(recordBedlam, bedlam({ contagion: spreads }));
  s.recordEntry(retimeEffect, { effect, duration: lasting('indefinite', {}) });
  pass(400 * DAY);
  expect(on(bo)).toEqual(['Spellcasting −1']);
  s.recordEntry(endEffect, { effect });
  expect(on(bo)).toEqual([]);
});

test('correcting or voiding a Bedlam reaches its copy', () => {
  const { s, bo, bedlam, spreads, running, on } = crypt();
  const effect = s.recordEntry(recordBedlam, bedlam());
  s.recordEntry(settleContagion, { effect, contagion: spreads });
  s.tryAction(correctById(effect, bedlam({ derangement: 'Hysteria', penalty: -2 })));
  expect(on(bo)).toEqual(['Spellcasting −2']);
  s.tryAction(voidById(effect));
  expect(running()).toEqual([]);
});

test('a Bedlam stands though its victim has left the roster', () => {
  const { s, bo, bedlam, spreads, running } = crypt();
  s.recordEntry(removePeople, { people: [bo] });
  s.recordEntry(recordBedlam, bedlam({ contagion: spreads }));
  expect(running()).toEqual(['Bedlam (Phobia)']);
});

test('lapses are tallied on the Bedlam', () => {
  const { s, ida, bedlam } = crypt();
  const effect = s.recordEntry(recordBedlam, bedlam());
  for (const cost of ['warning', 'willpower', 'willpower'] as const)
    s.recordEntry(recordLapse, { effect, person: ida, cost });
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
  s.recordEntry(endScene, { scene, over: [] });
  s.recordEntry(tellEnded, { effects: [effect] });
  expect(running()).toEqual(['Negative resonance']);
});

test('a Havoc with no Wisdom test owes one, even after it ends, and it is settled once', () => {
  const { s, cast, pass, due } = crypt();
  const havoc = { ...cast('2 turns'), declared: [], targets: 'Bo', reversed: false };
  s.recordEntry(recordHavoc, { ...havoc, duration: lasting('1 hour', {}), wisdomTest: { successes: 1 } });
  expect(due()).toEqual([]);
  const effect = s.recordEntry(recordHavoc, havoc);
  pass(6);
  expect(due()).toEqual(['Ida: Wisdom test', 'Ida: Havoc has ended']);
  const failed = { effect, wisdomTest: { successes: 0 }, reversed: true };
  s.recordEntry(settleReversal, failed);
  expect(s.state.effects[effect]!.note).toBe('Strikes Bo. Reversed.');
  expect([due(), s.tryAction(actionOf(settleReversal, failed)).ok]).toEqual([['Ida: Havoc has ended'], false]);
});

test('an instant Havoc is logged, and leaves nothing running', () => {
  const { s, cast, running, due } = crypt();
  s.recordEntry(recordHavoc, { ...cast('instant'), declared: [], targets: 'Bo', reversed: true });
  expect([s.journal.entries.at(-1)!.type, running(), due()]).toEqual(['paradox.havoc', [], []]);
});

import { describe, expect, test } from 'vitest';
import { HOUR } from '@/basics/duration';
import { inFavourOf, leave } from '@/chronicle/clashes/settle';
import { adjustEffect, endEffect, tellEnded } from '@/chronicle/effects/entries';
import { amendmentBrings } from '@/chronicle/log/amendment-preview';
import { actionOf, undo, voidById } from '@/chronicle/log/write';
import { addPeople, movePeople, removePeople, renamePerson } from '@/chronicle/people/entries';
import { personNamed, roster } from '@/chronicle/people/people';
import { samePerson } from '@/chronicle/people/same-person';
import { adjustPools } from '@/chronicle/pools';
import { spends } from '@/chronicle/pools/consequences';
import { leftIn, willpowerPool } from '@/chronicle/pools/pool';
import type { Script } from '@/chronicle/script';
import { ELSEWHERE, openScenes, type Traits } from '@/chronicle/state';
import { endScene, openScene, renameScene, setClockMode } from '@/chronicle/time/scene-entries';
import { endNight, pauseAll, skip } from '@/chronicle/time/time-entries';
import { fireSpell } from '@/rule-sets/hung-spells/record/meeting-entries';
import { markPrinted, resolvePrinting } from '@/rule-sets/hung-spells/record/printing';
import { allSpells, cardNumber } from '@/rule-sets/hung-spells/record/spell';
import { hangWard } from '../../rule-sets/hung-spells/hung-spell';
import { act, clashTitles, hex, lineOf, twoDevices } from '../two-devices';

const extend = (script: Script, effect: string) =>
  script.recordEntry(adjustEffect, { effect, change: 'extend', seconds: 60 });

describe('an entry that another displaced', () => {
  function displaced() {
    const game = twoDevices();
    const effect = hex(game.a, game.ida);
    game.meet();
    const [first] = game.each((s) => (s === game.a ? s.recordEntry(endEffect, { effect }) : extend(s, effect)));
    return { ...game, effect, first, clash: game.meet()[0]! };
  }

  test('is a clash on both devices, with who did what and what came first', () => {
    const { a, b, first, clash } = displaced();
    for (const s of [a, b]) expect(clashTitles(s)).toEqual(['Clash, from Phone: Extended Hex by 1 minute']);
    expect(clash).toMatchObject({ reason: 'That effect is gone.', first: { id: first } });
  });

  test('can be left, and comes back if that is undone or voided', () => {
    const { a, b, clash, meet } = displaced();
    act(b, leave(clash));
    expect(meet()).toEqual([]);
    act(b, undo);
    expect(meet()).toHaveLength(1);
    const left = act(b, leave(clash));
    expect([meet(), lineOf(a, left)]).toEqual([[], 'Left as it is: Extended Hex by 1 minute']);
    act(a, voidById(left));
    expect(meet()).toHaveLength(1);
  });

  test('can be used instead, with a preview, and is a clash again after Undo', () => {
    const { a, b, effect, clash, meet } = displaced();
    const before = b.journal;
    act(b, inFavourOf(before, clash)!);
    expect(amendmentBrings(before, b.journal)).toContain('Takes effect again: Extended Hex by 1 minute');
    expect([meet(), a.state.effects[effect]!.ends]).toEqual([[], HOUR + 60]);
    act(b, undo);
    expect(meet()).toHaveLength(1);
  });
});

test('the same thing done twice is no clash', () => {
  const { a, ida, ann, hall, each, meet } = twoDevices();
  const [over, running] = [hex(a, ida, '1 turn'), hex(a, ida)];
  a.recordEntry(skip, { scene: hall, seconds: 60 });
  meet();
  each((s) => s.recordEntry(tellEnded, { effects: [over] }));
  each((s) => s.recordEntry(endEffect, { effect: running }));
  each((s) => s.recordEntry(movePeople, { people: [ida], scene: ELSEWHERE }));
  each((s) => s.recordEntry(removePeople, { people: [ann] }));
  each((s) => s.recordEntry(pauseAll, {}));
  each((s) => s.recordEntry(endScene, { scene: hall, over: [] }));
  each((s) => s.recordEntry(endNight, {}));
  expect([meet(), a.journal.noEffect.size]).toEqual([[], 7]);
});

test('more time that both gave to an effect is given once', () => {
  const { a, ida, each, meet } = twoDevices();
  const effect = hex(a, ida);
  meet();
  each((s) => extend(s, effect));
  expect([meet(), a.state.effects[effect]!.ends]).toEqual([[], HOUR + 60]);
});

test('an entry that loses a part of its effect is a clash', () => {
  const { a, b, ida, ann, each, meet } = twoDevices();
  const consequences = [...spends(ida, willpowerPool, 1), ...spends(ann, willpowerPool, 1)];
  const [first] = each((s) =>
    s === a ? s.recordEntry(removePeople, { people: [ann] }) : s.recordEntry(adjustPools, { consequences }),
  );
  expect(meet()).toMatchObject([{ inPart: true, first: { id: first } }]);
  expect(leftIn(b.state, ida, willpowerPool)).toBe(5);
});

test('what a void listed in its preview is no clash, but what it could not see is', () => {
  const { a, b, ida, meet, wait } = twoDevices();
  const effect = hex(a, ida);
  meet();
  extend(b, effect);
  meet();
  const voider = act(a, voidById(effect));
  wait(1);
  const unseen = extend(b, effect);
  const clashes = meet();
  expect(clashes).toMatchObject([{ entry: { id: unseen }, first: { id: voider } }]);
  act(b, inFavourOf(b.journal, clashes[0]!)!);
  expect([meet(), a.state.effects[effect]!.ends]).toEqual([[], HOUR + 120]);
});

test('Undo has no preview, so what it costs another device is a clash', () => {
  const { a, b, ida, meet } = twoDevices();
  const effect = hex(a, ida);
  meet();
  const lost = extend(b, effect);
  meet();
  act(a, undo);
  expect(meet()).toMatchObject([{ entry: { id: lost } }]);
});

test('a clock started after another ended the night is a clash with that', () => {
  const { a, hall, each, meet } = twoDevices();
  const [first] = each((s) =>
    s === a ? s.recordEntry(endNight, {}) : s.recordEntry(setClockMode, { scene: hall, mode: 'live' }),
  );
  expect(meet()).toMatchObject([{ first: { id: first } }]);
});

test('of two cards with one number the later gains a letter for good, and is to be reprinted', () => {
  const { a, hall, each, meet } = twoDevices();
  const [first] = each((s) => act(s, hangWard({ scene: hall })));
  const numbers = () => allSpells(a.state).map(cardNumber);
  meet();
  expect([numbers(), clashTitles(a)]).toEqual([['1', '1b'], ['Clash: Reprint the card of No. 1b Fire ward']]);
  act(a, voidById(first));
  act(a, hangWard({ scene: hall }));
  expect(numbers()).toEqual(['1b', '2']);
});

test('printing a card with its letter settles that clash for good, and a print from before the merge does not', () => {
  const { a, hall, each, meet } = twoDevices();
  const print = (s: Script, copy = 'st') =>
    s.recordEntry(markPrinted, resolvePrinting({ spells: allSpells(s.state), copy }, s.state));
  each((s) => [act(s, hangWard({ scene: hall })), print(s)]);
  meet();
  print(a, 'owner');
  expect(clashTitles(a)).toHaveLength(1);
  print(a);
  expect(clashTitles(a)).toEqual([]);
  a.recordEntry(renameScene, { scene: hall, name: 'Attic', was: a.state.scenes[hall].name });
  a.recordEntry(fireSpell, { spell: allSpells(a.state)[1].id, successes: 1, damage: 2 });
  expect(clashTitles(a)).toEqual([]);
});

describe('two of one name', () => {
  function twoBos() {
    const game = twoDevices();
    const sheets: Traits[] = [{ willpower: 5 }, { willpower: 9, player: 'Robin' }];
    const bos = game.each((s) => {
      s.recordEntry(addPeople, { scene: game.hall, people: [{ name: 'Bo', traits: sheets.shift()! }] });
      hex(s, s.person('Bo'));
      s.recordEntry(adjustPools, { consequences: spends(s.person('Bo'), willpowerPool, 1) });
      return s.person('Bo');
    });
    return { ...game, bos, names: () => roster(game.a.state).map(({ name }) => name) };
  }

  test('both stay, told apart, and the Log still takes a void', () => {
    const { a, ida, bos, names, meet } = twoBos();
    expect(meet()).toMatchObject([{ kind: 'person', earlier: bos[0], later: bos[1] }]);
    expect([names(), clashTitles(a)]).toEqual([['Ann', 'Bo', 'Bo (2)', 'Ida'], ['Clash: Two people are called Bo']]);
    expect(['Bo', 'Bo (2)'].map((name) => personNamed(a.state, name)!.id)).toEqual(bos);
    act(a, voidById(hex(a, ida)));
    expect(meet()).toHaveLength(1);
  });

  test.each([0, 1])('renaming either settles it (%i)', (which) => {
    const { a, bos, names, meet } = twoBos();
    meet();
    a.recordEntry(renamePerson, { person: bos[which]!, name: 'Bo Vane', was: 'Bo' });
    expect([meet(), names()]).toEqual([[], ['Ann', 'Bo', 'Bo Vane', 'Ida']]);
  });

  test.each([
    [0, 5],
    [1, 9],
  ])('Same person applies all that names one, before or after, to the other (%i)', (kept, willpower) => {
    const { a, b, bos, names, meet, wait } = twoBos();
    meet();
    const [as, person] = [bos[kept]!, bos[1 - kept]!];
    const same = a.recordEntry(samePerson, { person, was: 'Bo (2)', as, name: 'Bo' });
    wait(1);
    hex(b, person);
    expect([meet(), names()]).toEqual([[], ['Ann', 'Bo', 'Ida']]);
    expect(a.state.people[as]!.traits).toEqual({ willpower, player: 'Robin' });
    expect(Object.values(a.state.effects).map(({ bearer }) => bearer.id)).toEqual([as, as, as]);
    expect(leftIn(a.state, as, willpowerPool)).toBe(willpower - 2);
    act(a, voidById(same));
    expect(names()).toEqual(['Ann', 'Bo', 'Bo (2)', 'Ida']);
  });

  test('each saying that it is the other leaves one', () => {
    const { a, bos, names, each, meet } = twoBos();
    meet();
    each((s) => {
      const [as, person] = s === a ? bos : [bos[1], bos[0]];
      s.recordEntry(samePerson, { person, was: 'Bo', as, name: 'Bo' });
    });
    expect([meet(), names()]).toEqual([[], ['Ann', 'Bo', 'Ida']]);
    expect(a.tryAction(actionOf(samePerson, { person: bos[0], was: 'Bo', as: bos[0], name: 'Bo' })).ok).toBe(false);
  });

  test('two scenes are told apart until one is renamed', () => {
    const { a, each, meet } = twoDevices();
    const [, later] = each((s) => s.recordEntry(openScene, { name: 'Crypt', mode: 'live' }));
    meet();
    expect(openScenes(a.state).map(({ name }) => name)).toEqual(['Hall', 'Crypt', 'Crypt (2)']);
    expect(clashTitles(a)).toEqual(['Clash: Two scenes are called Crypt']);
    a.recordEntry(renameScene, { scene: later, name: 'Vault', was: 'Crypt (2)' });
    expect(meet()).toEqual([]);
  });
});

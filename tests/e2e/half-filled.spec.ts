// A form keeps what was typed in it, and records nothing but what it shows.
import { isDeepStrictEqual } from 'node:util';
import { expect, Skein, test } from './support/skein';
import { MAGES, Walk, type Met } from './support/walk';

const [FIRST, SECOND] = MAGES;
/** A card's number is never used twice. */
const comparable = (lines: string[]) => lines.map((line) => line.replace(/No\. \d+/, 'No.'));
const unrolled = (lines: string[]) => lines.map((line) => line.match(/\p{L}+/gu)?.toSorted());

test('every form, half filled, left, reloaded and given another person, records what it shows', async ({
  skein,
  browser,
}) => {
  test.setTimeout(900_000);
  // The witness is a second chronicle, into which only what is finally on screen is typed.
  const [walk, witness] = [new Walk(skein), new Walk(new Skein(await browser.newPage()))];
  for (const each of [walk, witness]) await each.start();
  const forms: [string, Met][] = [];
  for (const route of await walk.routes()) {
    await walk.screen(route, async (met) => {
      // An invitation holds a key, and is not kept.
      if (met.kind.includes('› Join ›')) return;
      if (met.kind.endsWith('(submit)')) forms.push([route, met]);
      else await walk.ask('undo', (await walk.ask('press', met.kind)).length);
    });
  }
  await walk.forgetDrafts();

  const compared: string[] = [];
  for (const [route, met] of forms) {
    const { kind } = met;
    const where = `${route}: ${kind}`;
    if (!(await walk.reach(route, met)) || !(await witness.reach(route, met))) continue;
    const picker = await walk.ask('halfFill', kind, FIRST);
    const typed = await walk.ask('read', kind);
    await walk.leave();
    await walk.reload();
    await skein.page.goBack();
    expect.soft(await walk.reach(route, met), where).toBe(true);
    const back = await walk.ask('read', kind);
    // A picker that was open, such as the deck, comes back shut. Its box still says what was picked.
    const kept = typed.filter(([label, text]) => !/^(true|false)$/.test(text) || back.some(([each]) => each === label));
    expect.soft(back, where).toEqual(kept);

    if (picker) await walk.ask('copy', kind, [[picker, SECOND]]);
    let [shown, lines] = [[], []];
    for (let tries = 0; tries < 3 && lines.length === 0; tries++) {
      if (tries > 0) await walk.ask('complete', kind, SECOND, 'by hand');
      shown = await walk.ask('read', kind);
      lines = await walk.ask('press', kind);
    }
    async function witnessed() {
      await witness.reach(route, met);
      // Twice, as one choice may bring in or clear another.
      for (let pass = 0; pass < 2; pass++) await witness.ask('copy', kind, shown);
      const own = await witness.ask('press', kind);
      await witness.ask('undo', own.length);
      return comparable(own);
    }
    const expected = await witnessed();
    // A form that rolls as it records, as for initiative, does not even agree with itself.
    const rolls = !isDeepStrictEqual(comparable(lines), expected) && !isDeepStrictEqual(await witnessed(), expected);
    if (rolls) expect.soft(unrolled(lines), where).toEqual(unrolled(expected));
    else expect.soft(comparable(lines), where).toEqual(expected);
    if (lines.length > 0) compared.push(kind.split(' › ')[1]);
    await walk.ask('undo', lines.length);
  }
  // The walk must not go blind unnoticed.
  expect(compared).toEqual(expect.arrayContaining(['New scene', 'Add an effect', 'Bedlam', 'Take down']));
  expect(compared.length).toBeGreaterThan(18);
});

import { killer, withProfile } from './support/profile';
import { expect, test } from './support/skein';
import { addName, namesIn, storedEntries } from './support/storage';

const CRASHES = 10;

test('whatever showed “Saved” is there after the browser is killed, ten times over', async () => {
  test.setTimeout(300_000);
  const shownSaved: string[] = [];
  await withProfile(async (launch) => {
    for (let crash = 0; crash <= CRASHES; crash++) {
      await launch(async (skein) => {
        await skein.open('roster');
        const entries = await storedEntries(skein.page);
        expect(namesIn(entries).filter((name) => name.startsWith('Saved'))).toEqual(shownSaved);
        expect(new Set(entries.map(({ device }) => device)).size).toBe(1);
        if (crash === CRASHES) return;

        const kill = await killer(skein.page);
        for (const name of [`Saved ${crash}a`, `Saved ${crash}b`]) {
          await addName(skein, name);
          await expect(skein.footer).toContainText(new RegExp(`${name}.*Saved$`));
          shownSaved.push(name);
        }
        // Every other crash comes with a write under way, which may be lost but must do no harm.
        if (crash % 2 === 1) await addName(skein, `Unsure ${crash}`);
        await kill();
      });
    }
  });
  expect(shownSaved).toHaveLength(CRASHES * 2);
});

import { writeBackup } from '@/chronicle/log/backup';
import { emptyJournal, extend } from '@/chronicle/log/journal';
import { renameDevice } from '@/chronicle/log/write';
import { addPeople } from '@/chronicle/people/entries';
import { sampleNight } from '@/chronicle/sample-night';
import { Script } from '@/chronicle/script';
import { openScene } from '@/chronicle/time/scene-entries';
import { skip } from '@/chronicle/time/time-entries';
import { RECORDS } from '@/rule-sets/records';
import { hangWard } from '../rule-sets/hung-spells/hung-spell';
import { ENGINE } from '../support/engine';
import { restore } from './support/files';
import { EVENING, expect, MINUTE, PHONE, test } from './support/skein';

/** The sample night, after two devices have each skipped the Alley, added Bo, opened a crypt and hung a ward. */
function merged(): string {
  const at = EVENING.getTime() - 10 * MINUTE;
  const entries = ['Kim’s laptop', 'Lee’s phone'].flatMap((name, seed) => {
    const script = new Script(ENGINE, { name, at: at + seed * MINUTE, origin: 0, seed });
    script.journal = extend(emptyJournal(ENGINE, `device${seed}`), sampleNight(RECORDS, at));
    script.tryAction(renameDevice(name));
    const scene = script.scene('Alley');
    script.recordEntry(skip, { scene, seconds: 3 + seed * 3 });
    script.recordEntry(addPeople, { scene, people: [{ name: 'Bo', traits: { willpower: 4 + seed } }] });
    script.recordEntry(openScene, { name: 'Crypt', mode: 'paused' });
    script.tryAction(hangWard({ scene }));
    return script.journal.entries;
  });
  return writeBackup({ name: 'Merged', savedAt: EVENING.getTime(), entries });
}

test('each kind of clash is settled under Due', async ({ skein, page }) => {
  await skein.openAtEvening('settings');
  await restore(skein, merged());
  const clashes = skein.due.filter({ hasText: /^Clash/ });
  await expect(clashes).toHaveCount(4);
  await skein.go('Log');
  await expect(skein.main.getByRole('row').filter({ hasText: 'skipped 6 seconds' })).toContainText('Lee’s phone');

  const skipped = clashes.filter({ hasText: 'Clash, from Lee’s phone: Alley: skipped 6 seconds' });
  await expect(skipped).toContainText('Came first, from Kim’s laptop: Alley: skipped 3 seconds');
  await skein.click('Use this one', skipped);
  await expect(skipped.getByRole('group', { name: 'Preview' })).toContainText('Alley: the clock goes on 3 seconds');
  await skein.click('Void the first, and use this one');
  await expect(skein.footer).toContainText('Voided: Alley: skipped 3 seconds');

  const bos = clashes.filter({ hasText: 'Two people are called Bo' });
  await page.clock.runFor(1000);
  await skein.click('Same person', bos);
  await bos.getByRole('radio', { name: 'Bo (2)' }).check();
  await skein.click('Make them the same person');
  await expect(skein.footer).toContainText('The two called Bo are the same person');

  await page.clock.runFor(1000);
  await skein.click('Rename', clashes.filter({ hasText: 'Two scenes are called Crypt' }));
  await skein.fill('New name for Crypt (2)', 'Vault', clashes);
  await page.keyboard.press('Enter');
  await expect(skein.scene('Vault')).toBeVisible();

  await expect(clashes).toHaveText([/Reprint the card of No\. \d+b Fire ward/]);
  await page.clock.runFor(1000);
  await clashes.getByRole('link', { name: 'Open it' }).click();
  await expect(skein.main.getByRole('heading', { name: /No\. \d+b Fire ward/ })).toBeVisible();
  await skein.click('Leave it');
  await expect(clashes).toHaveCount(0);
  await skein.click('Undo');
  await expect(clashes).toHaveCount(1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a clash under the panel has its buttons in view', async ({ skein }) => {
    await skein.openAtEvening('settings');
    await restore(skein, merged());
    const skipped = skein.due.filter({ hasText: 'skipped 6 seconds' });
    await skipped.evaluate((row) => row.scrollIntoView());
    for (const name of ['Leave it', 'Use this one'])
      await expect(skein.button(name, skipped)).toBeInViewport({ ratio: 1 });
  });
});

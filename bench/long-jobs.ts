// What is seldom done, and may take longer than a frame or two.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Build } from './build';
import { makeFork, MERGED } from './chronicle';
import { shut } from './stopwatch';
import { clicking, logIsWorded, onPanel, timing, type Timed } from './timed';

const choosing = (skein: Build, label: string, file: string) =>
  timing(skein, () => skein.page.getByLabel(label).setInputFiles(file));

export const restoring = (file: string): Timed => ({
  name: 'Restoring a backup',
  setUp: (skein) => skein.visit('settings'),
  round: async (skein) => choosing(skein, 'Restore backup', file),
});

const opening = (name: string, prepare: (skein: Build) => void): Timed => ({
  name,
  setUp: (skein) => skein.visit('board'),
  async round(skein) {
    await skein.page.evaluate('settled()');
    prepare(skein);
    return shut(skein.page);
  },
});

export const OPENINGS = [
  opening('Opening, to usable', () => undefined),
  opening('The first opening after an update', (skein) => skein.update()),
];

async function oldEntry(skein: Build, round: number) {
  await skein.visit('board');
  await skein.visit('log');
  await logIsWorded(skein);
  await skein.fillAll({ 'Search the log': 'skipped' });
  const order = skein.main.getByRole('columnheader', { name: 'No.' });
  if (!(await order.getAttribute('aria-sort'))) await skein.click('No.');
  await skein.page.evaluate('settled()');
  // An undo's line names its skip too, and cannot be voided.
  const skips = skein.main.getByRole('row').filter({ hasNotText: /Undid|Redid|Voided|Restored|Corrected/ });
  return skein.button(/^Change entry/, skips).nth(round);
}

/** `size` is how many people and hung spells the chronicle has. */
export const longJobs = (size: number): Timed[] => [
  {
    name: 'Preview of voiding one of the oldest entries',
    round: async (skein, round) => clicking(skein, await oldEntry(skein, round)),
  },
  {
    name: 'Voiding it',
    async round(skein, round) {
      await (await oldEntry(skein, round)).click();
      return clicking(skein, skein.button(/^(Void|Restore) this entry/));
    },
  },
  {
    name: 'The first visit to Hand-outs',
    async round(skein) {
      await skein.visit('board');
      await skein.page.reload();
      await skein.page.evaluate('opened');
      await skein.page.evaluate('settled()');
      return clicking(skein, skein.page.locator('nav').getByRole('link', { name: 'Hand-outs' }));
    },
  },
  onPanel('Roster', 'import as many people again', async (skein, round) => {
    if (round > 0) await skein.click('Undo');
    const rows = Array.from({ length: size }, (_, index) => `Guest ${index},P${index},Mage,Moros,Pride,4,3,6,3,3`);
    const text = ['Name,Player,Kind,Path,Vice,Wisdom,Gnosis,Willpower,Resolve,Composure', ...rows].join('\n');
    await skein.main
      .getByLabel('Import roster')
      .setInputFiles({ name: 'roster.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
    return clicking(skein, skein.button(/^Import [\d,]+ people/));
  }),
  {
    name: 'Print view of all cards',
    async round(skein) {
      await skein.visit('hung-spells');
      return clicking(skein, skein.main.getByRole('link', { name: /^Print all/ }));
    },
  },
];

/** Into a fresh restore of `file`. The other device's backup is written to `fork`. */
export const merging = (file: string, fork: string, seed: number): Timed[] => [
  {
    name: `Merging ${MERGED} hour-old entries: the file, to the offer`,
    needs: 'Merge backup',
    async setUp(skein) {
      writeFileSync(fork, makeFork(readFileSync(file, 'utf8'), seed));
      await skein.visit('settings');
      await choosing(skein, 'Restore backup', file)();
      await skein.saved();
      await skein.page.evaluate('settled()');
    },
    round: async (skein) => choosing(skein, 'Merge backup', fork),
  },
  {
    name: 'Merging them: the offer, to merged',
    needs: 'Merge backup',
    round: (skein) => clicking(skein, skein.button(`Merge ${MERGED} entries`)),
  },
];

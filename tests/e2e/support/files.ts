// Files that the app gives and takes.
import { readFile } from 'node:fs/promises';
import type { Skein } from './skein';

export async function downloaded(skein: Skein, button: string) {
  const [file] = await Promise.all([skein.page.waitForEvent('download'), skein.button(button).click()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

export async function downloadedJson(skein: Skein, button = 'Download backup') {
  const file = await downloaded(skein, button);
  return { ...file, json: JSON.parse(file.text) };
}

const giveBackup =
  (input: string) =>
  ({ page }: Skein, file: string | Buffer) =>
    page
      .getByLabel(input)
      .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(file) });

export const restore = giveBackup('Restore backup');
export const offerToMerge = giveBackup('Merge backup');

export const importRoster = ({ main }: Skein, file: string | Buffer, name = 'cast.csv') =>
  main.getByLabel('Import roster').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(file) });

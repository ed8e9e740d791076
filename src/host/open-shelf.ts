// Opening the database. A damaged one is copied aside, and then mended as far as it can be.
import { constants } from 'node:fs';
import { access, cp, mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { ClassicLevel } from 'classic-level';
import { isDamage } from './causes';
import { load, type Place } from './load';
import { Shelf } from './shelf';

export const databaseIn = (folder: string): string => join(folder, 'chronicles');

async function opened(path: string, then: (shelf: Shelf) => Promise<void>): Promise<Shelf> {
  const shelf = new Shelf(path);
  try {
    await shelf.open();
    await then(shelf);
    return shelf;
  } catch (error) {
    await shelf.close().catch(() => undefined);
    throw error;
  }
}

/** Throws an error that `isDamage`, if it is damaged. */
export async function openShelf(folder: string): Promise<Shelf> {
  const path = databaseIn(folder);
  await mkdir(path, { recursive: true, mode: 0o700 });
  await access(path, constants.W_OK);
  const files = await readdir(path);
  // LevelDB would take this for a new database, and clear it out.
  if (!files.includes('CURRENT') && files.some((file) => /\.(ldb|log)$/.test(file))) {
    throw new Error('Corruption: CURRENT is missing');
  }
  return opened(path, async (shelf) => {
    // LevelDB passes over a damaged stretch of its latest writes, and says so only here.
    const diary = await readFile(join(path, 'LOG'), 'utf8').catch(() => '');
    if (shelf.isDamaged || /dropping \d+ bytes/.test(diary)) throw new Error('Corruption: some writes are unreadable');
  });
}

export async function mendShelf(place: Place, aside: string): Promise<Shelf> {
  const path = databaseIn(place.path);
  await cp(path, aside, { recursive: true, force: false, filter: (file) => basename(file) !== 'LOCK' });
  const readAll = async (shelf: Shelf) => {
    for (const id of await shelf.everyId()) await load(shelf, place, id);
  };
  try {
    await ClassicLevel.repair(path);
    return await opened(path, readAll);
  } catch (error) {
    if (!isDamage(error) && !/repair found no files/.test(String(error))) throw error;
    await rm(path, { recursive: true });
    return openShelf(place.path);
  }
}

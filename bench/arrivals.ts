// Entries from another device, handed to the page as another tab would pass them on.
import * as Y from 'yjs';
import { seeded } from '@/basics/random';
import { renameChronicle } from '@/chronicle/chronicle-entries';
import { renamePerson } from '@/chronicle/people/entries';
import { newId } from '@/chronicle/script';
import { docOf, textOf } from '@/store/entry-doc';
import type { Build } from './build';
import { timing } from './timed';

/** It sorts before the last few actions here. */
const LATE_BY = 1500;
const random = seeded(1);

const DEEDS = {
  late: (name: string) => ({ type: renameChronicle.type, data: { name } }),
  clashing: (name: string) => ({ type: renamePerson.type, data: { person: 'nobody', name, was: 'Nobody' } }),
};

export async function arriving(skein: Build, deed: keyof typeof DEEDS) {
  const id = newId(random);
  const entry = { id, at: Date.now() - LATE_BY, device: 'elsewhere', ...DEEDS[deed](id) };
  const update = [...Y.encodeStateAsUpdate(docOf([textOf(entry)]))];
  return timing(skein, () =>
    skein.page.evaluate((bytes) => {
      const channel = new BroadcastChannel(`skein/${JSON.parse(sessionStorage.getItem('skein/app/open')!)}`);
      // Nothing is pressed, so this starts the stopwatch.
      dispatchEvent(new Event('change'));
      channel.postMessage({ holding: {}, update: new Uint8Array(bytes) });
      channel.close();
    }, update),
  );
}

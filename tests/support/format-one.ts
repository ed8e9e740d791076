// IndexedDB as the first release laid it out.

/** The entries of a chronicle that has been renamed until it has `length` of them. */
export const renamings = (length: number) =>
  Array.from({ length }, (_, index) => ({
    id: `e${index}`,
    at: 1_700_000_000_000 + index,
    type: index === 0 ? 'chronicle.begin' : 'chronicle.rename',
    data: index === 0 ? { name: 'Long', origin: 1_700_000_000 } : { name: `Long ${index + 1}` },
  }));

export function formatOne(id: string, name: string, entries: { id: string }[]) {
  const pages = Array.from({ length: Math.ceil(entries.length / 100) }, (_, page) =>
    JSON.stringify(entries.slice(page * 100, (page + 1) * 100)),
  );
  const info = { id, name, version: 1, length: entries.length, last: entries.at(-1)!.id, usedAt: 1_700_000_100_000 };
  return { info, pages };
}

/** It uses nothing from outside itself, so that it can be run in a page too. */
export async function layOut(chronicles: ReturnType<typeof formatOne>[]): Promise<void> {
  const opening = indexedDB.open('skein');
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore('chronicles', { keyPath: 'id' });
    for (const name of ['pages', 'deleted', 'snapshots', 'files']) opening.result.createObjectStore(name);
  };
  await new Promise((done) => (opening.onsuccess = done));
  const change = opening.result.transaction(['chronicles', 'pages', 'snapshots'], 'readwrite');
  for (const { info, pages } of chronicles) {
    change.objectStore('chronicles').put(info);
    for (const [page, text] of pages.entries()) change.objectStore('pages').put(text, [info.id, page]);
    if (info.length < 3000) continue;
    // Night 77 is in no log, so it would show if the snapshot were trusted.
    const state = {
      name: info.name,
      origin: 1_700_000_000,
      night: { number: 77, ended: false },
      time: { now: 1_700_000_002_049, played: 1_700_000_002_049, skew: 0, live: [] },
      scenes: { elsewhere: { id: 'elsewhere', name: 'Elsewhere', mode: 'paused', base: 0, turns: 0 } },
      ran: {},
      people: {},
      effects: {},
      rulings: {},
      hidden: [],
      sets: {},
    };
    const checkpoint = { length: info.length - 2000, state };
    change
      .objectStore('snapshots')
      .put({ length: info.length, digest: 960941893, checkpoint, idle: new Map() }, info.id);
  }
  await new Promise((done) => (change.oncomplete = done));
  opening.result.close();
}

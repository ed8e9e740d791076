// Small things kept outside the log, in localStorage. Play goes on if the browser refuses them.

export const localKey = (chronicle: string, key: string): string => `skein/${chronicle}/${key}`;

export function readLocal(chronicle: string, key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(localKey(chronicle, key)) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeLocal(chronicle: string, key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(localKey(chronicle, key));
    else localStorage.setItem(localKey(chronicle, key), JSON.stringify(value));
  } catch {
    // It stays in memory for as long as this tab is open.
  }
}

/** The keys that a chronicle has in localStorage. */
export function localKeys(chronicle: string): string[] {
  const prefix = localKey(chronicle, '');
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  } catch {
    return [];
  }
}

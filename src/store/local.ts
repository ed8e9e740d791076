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

const OPEN_IN_TAB = 'skein/open';

/** Each tab keeps to its own chronicle through a reload. */
export function openInTab(): string | null {
  try {
    return sessionStorage.getItem(OPEN_IN_TAB);
  } catch {
    return null;
  }
}

export function setOpenInTab(chronicle: string): void {
  try {
    sessionStorage.setItem(OPEN_IN_TAB, chronicle);
  } catch {
    // A reload then opens the chronicle last used.
  }
}

import { vi } from 'vitest';
import type { Script } from '@/chronicle/script';
import { setJournal, useSkein } from '@/store/store';

// The lock and the database need a real browser, and have their tests there.
vi.mock('@/store/writer', async (real) => ({
  ...(await real<object>()),
  withLog: async (work: () => unknown) => work(),
}));

/** Puts a script's chronicle in the store, as the open one. Actions are then recorded in memory. */
export function openChronicle({ journal }: Script): void {
  useSkein.setState(useSkein.getInitialState(), true);
  setJournal(journal, { chronicleId: 'test', saveState: 'saved' });
}

export const entries = () => useSkein.getState().decided.entries;

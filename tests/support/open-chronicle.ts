import * as Y from 'yjs';
import type { Script } from '@/chronicle/script';
import { adopt } from '@/store/open-doc';
import { useSkein } from '@/store/store';

/** Puts a script's chronicle in the store, as the open one. Actions are then recorded in memory. */
export function openChronicle({ journal }: Script): void {
  useSkein.setState(useSkein.getInitialState(), true);
  adopt(new Y.Doc(), journal, { chronicleId: 'test', saveState: 'saved' });
}

export const entries = () => useSkein.getState().journal.entries;

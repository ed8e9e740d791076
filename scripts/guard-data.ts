// Keeps every test from the user's own chronicles. A host that is given no folder gets a decoy, and the run fails.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function guardData() {
  const scratch = mkdtempSync(join(tmpdir(), 'skein-guard-'));
  const decoy = (process.env.SKEIN_DATA = join(scratch, 'data'));
  return () => {
    const isUsed = existsSync(decoy);
    rmSync(scratch, { recursive: true });
    if (!isUsed) return;
    process.exitCode = 1;
    throw new Error('A test ran the host without a --data folder of its own.');
  };
}

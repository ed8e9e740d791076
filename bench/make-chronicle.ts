import { writeFileSync } from 'node:fs';
import { makeChronicle } from './chronicle';

const [length = '', file, seed = '1'] = process.argv.slice(2);
if (!/^\d+$/.test(length) || !file || !/^\d+$/.test(seed)) {
  console.error('Usage: npm run make-chronicle -- ENTRIES FILE [SEED]');
  process.exit(1);
}
writeFileSync(file, makeChronicle(Number(length), Number(seed)));
console.log(`Wrote a backup of about ${length} entries to ${file}.`);

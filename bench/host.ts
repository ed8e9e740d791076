// How soon the host is ready, and how much memory it takes, with ten long chronicles in its folder.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { docOf, textOf } from '@/store/entry-doc';
import { cleanUp, startHost, temporaryFolder } from '../tests/support/host';
import { leaveAll, newsOf, peerOf } from '../tests/support/host-peer';
import { makeChronicle } from './chronicle';

const [CHRONICLES, STARTS, ACTIONS] = [10, 7, 100];
const text = { type: 'string' } as const;
const { entries = '50000', file } = parseArgs({ options: { entries: text, file: text } }).values;
const backup = file ? readFileSync(file, 'utf8') : makeChronicle(Number(entries), 1);
const texts: string[] = JSON.parse(backup).entries.map(textOf);

const megabytes = (pid: number) => Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024);
const median = (figures: number[]) => Math.round(figures.toSorted((a, b) => a - b)[figures.length >> 1]!);
const rest = () => new Promise((later) => setTimeout(later, 1000));

async function timed<T>(work: () => Promise<T>): Promise<[number, T]> {
  const from = performance.now();
  const result = await work();
  return [Math.round(performance.now() - from), result];
}

try {
  const data = temporaryFolder();
  let host = await startHost({ data });
  for (let index = 0; index < CHRONICLES; index++) {
    await peerOf(host, `long-${index}`, docOf(texts)).onHost();
    leaveAll();
  }
  await rest();

  const [times, sizes]: [number[], number[]] = [[], []];
  for (let start = 0; start < STARTS; start++) {
    await host.kill();
    const [time, news] = await timed(async () => newsOf((host = await startHost({ data }))));
    if (news.chronicles.length !== CHRONICLES) throw new Error('The host does not list every chronicle.');
    await rest();
    times.push(time);
    sizes.push(megabytes(host.pid));
  }
  console.log(`${CHRONICLES} chronicles of ${texts.length} entries`);
  console.log(`Ready: ${median(times)} ms, at worst ${Math.max(...times)} (goal 1000)`);
  console.log(`Memory: ${median(sizes)} MB, at worst ${Math.max(...sizes)} (goal 150)`);

  const doc = docOf(texts);
  const peer = peerOf(host, 'long-0', doc);
  const [joining] = await timed(peer.onHost);
  const waits: number[] = [];
  for (let action = 0; action < ACTIONS; action++) {
    peer.add({ id: `bench-${action}`, at: Date.now(), type: 'chronicle.rename', data: { name: `Name ${action}` } });
    waits.push((await timed(() => new Promise((told) => peer.provider.awareness.once('update', told))))[0]);
  }
  console.log(`One in use: joined in ${joining} ms, ${median(waits)} ms to "On the host", ${megabytes(host.pid)} MB`);
  const [fetching] = await timed(peerOf(host, 'long-0').onHost);
  console.log(`Sent whole to a new browser: ${fetching} ms, ${megabytes(host.pid)} MB`);
} finally {
  leaveAll();
  await cleanUp();
}

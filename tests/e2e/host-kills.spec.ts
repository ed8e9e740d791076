import * as Y from 'yjs';
import { seeded } from '@/basics/random';
import { openShelf } from '@/host/open-shelf';
import { textsIn } from '@/store/entry-doc';
import { onHost, restart, test, visit } from './support/hosted';
import { expect } from './support/skein';

/** Read while no host runs, so that the page cannot have made good a loss. */
async function turnsOnDisk(data: string): Promise<number> {
  const shelf = await openShelf(data);
  const doc = new Y.Doc();
  for (const id of shelf.records.keys()) for (const row of await shelf.rowsOf(id)) Y.applyUpdate(doc, row!);
  await shelf.close();
  return textsIn(doc)
    .toArray()
    .filter((text) => JSON.parse(text).type === 'time.turn').length;
}

test('50 kills in a burst of actions lose no entry that was shown as on the host', async ({ skein, host }) => {
  test.slow();
  await visit(skein, host, 'board');
  await skein.newScene('Alley', 'Turns');
  await onHost(skein);
  const burst = await skein.button(/^Next turn/).evaluateHandle((button: HTMLElement) => {
    let [pressed, timer] = [0, 0];
    /** How many of the turns the status says are on the host. */
    function shown() {
      const words = document.querySelector('footer [role=status]')!.textContent!;
      return pressed - (words.includes('On the host') ? 0 : Number(/(\d+) waiting/.exec(words)![1]));
    }
    /** Starts pressing, and settles once the host is taking the presses. */
    const start = () =>
      new Promise<void>((flowing) => {
        const before = pressed;
        timer = window.setInterval(() => {
          if (shown() > before) flowing();
          if (pressed > before && pressed - shown() > 8) return;
          button.click();
          pressed += 1;
        }, 8);
      });
    return { start, stop: () => (clearInterval(timer), { pressed, shown: shown() }) };
  });

  const random = seeded(16);
  let [running, caughtWaiting, last] = [host, 0, { pressed: 0, shown: 0 }];
  for (let kill = 0; kill < 50; kill++) {
    await burst.evaluate(({ start }) => start());
    await new Promise((later) => setTimeout(later, random(0, 60)));
    await running.kill();
    last = await burst.evaluate(({ stop }) => stop());
    expect(await turnsOnDisk(host.data)).toBeGreaterThanOrEqual(last.shown);
    caughtWaiting += Number(last.shown < last.pressed);
    running = await restart(host);
  }
  expect(caughtWaiting).toBeGreaterThan(0);
  await onHost(skein);
  await running.kill();
  expect(await turnsOnDisk(host.data)).toBe(last.pressed);
});

import type { Page } from '@playwright/test';

/** How many clicks and shortcuts the page itself receives during `task`. Typing into a box is free. */
export async function actionsIn(page: Page, task: () => Promise<unknown>): Promise<number> {
  const counter = await page.evaluateHandle(() => {
    const tally = { actions: 0 };
    addEventListener('pointerdown', () => tally.actions++, true);
    addEventListener(
      'keydown',
      ({ key, ctrlKey, metaKey, target }) => {
        const typing = key.length === 1 && !ctrlKey && !metaKey && (target as Element).matches('input, textarea');
        if (!typing && !['Control', 'Meta', 'Shift'].includes(key)) tally.actions++;
      },
      true,
    );
    return tally;
  });
  await task();
  return counter.evaluate(({ actions }) => actions);
}

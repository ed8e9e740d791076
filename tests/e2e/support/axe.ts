import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Needs a clock that runs, since axe waits on timers. */
export async function expectAccessible(page: Page, { within = '', bestPractice = false } = {}) {
  const axe = new AxeBuilder({ page }).withTags(bestPractice ? [...WCAG, 'best-practice'] : WCAG);
  const { violations } = await (within ? axe.include(within) : axe).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  expect.soft(found, page.url()).toEqual([]);
}

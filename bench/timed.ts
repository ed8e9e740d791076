// What a measure is, and the steps that several share.
import type { Locator } from '@playwright/test';
import type { Build } from './build';
import { inputToPaint } from './stopwatch';

export interface Timed {
  name: string;
  /** Words that a build has only if it can do this. */
  needs?: string;
  /** Once, before the rounds. */
  setUp?(skein: Build): Promise<unknown>;
  /** Gets a round ready, and gives what does it and says how many milliseconds it took. */
  round(skein: Build, round: number): Promise<() => Promise<number>>;
}

export const MAGE = 'Bench Mage';
export const HALL = 'Bench hall';

export const timing = (skein: Build, input: () => Promise<unknown>) => () => inputToPaint(skein.page, input);

export const pressing = (skein: Build, key: string) => timing(skein, () => skein.page.keyboard.press(key));

/** The control is found and brought into view first, so that none of Playwright's own work is timed. */
export async function clicking(skein: Build, locator: Locator) {
  await skein.page.evaluate('endGesture()');
  const control = (await locator.elementHandle())!;
  await control.evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
  await control[skein.onPhone ? 'tap' : 'click']({ trial: true });
  const { x, y, width, height } = (await control.boundingBox())!;
  await control.dispose();
  const middle = [x + width / 2, y + height / 2] as const;
  const { touchscreen, mouse } = skein.page;
  return timing(skein, () => (skein.onPhone ? touchscreen.tap(...middle) : mouse.click(...middle)));
}

/** A moment after it opens, the Log starts to word its lines for searching. */
export async function logIsWorded({ page }: Build) {
  await page.waitForTimeout(200);
  await page.evaluate('settled()');
}

export const onPanel = (panel: string, action: string, round: Timed['round'], needs?: string): Timed => ({
  name: `${panel}: ${action}`,
  needs,
  setUp: (skein) => skein.go(panel),
  round,
});

import { expect, Skein, test } from './support/skein';
import { anotherTab, storedEntries } from './support/storage';

test('an action that throws shows a refusal and leaves the log alone, and play goes on', async ({ page }) => {
  // Not the usual fixture, which would fail on the errors that this test causes.
  const skein = new Skein(page);
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  await skein.open();
  const types = async () => (await storedEntries(page)).map(({ type }) => type);
  await page.evaluate(() => {
    const { stringify } = JSON;
    // An action's data is written out as it is checked, and a turn is 3 seconds.
    JSON.stringify = (value, ...rest: []) => {
      if (value?.seconds === 3) throw new Error('The turn broke.');
      return stringify(value, ...rest);
    };
  });
  const refusal = skein.footer.getByRole('alert');

  await skein.click('Next turn');
  await expect(refusal).toContainText(/kept that from being recorded.*The turn broke/);
  expect(await types()).toEqual(['chronicle.begin']);

  // Straight after another action, while that is being saved.
  const next = await skein.button('Next turn').elementHandle();
  await skein.button('Skip 10 minutes').evaluate((skip: HTMLElement, turn) => {
    skip.click();
    (turn as HTMLElement).click();
  }, next);
  await expect.poll(() => errors).toEqual(['The turn broke.', 'The turn broke.']);
  await expect(refusal).toContainText('The turn broke');
  await skein.saved();
  expect(await types()).toEqual(['chronicle.begin', 'time.skip']);

  await (await anotherTab(skein)).click('Next turn');
  await skein.click('Skip 10 minutes');
  await expect(refusal).toBeHidden();
  expect(await types()).toEqual(['chronicle.begin', 'time.skip', 'time.turn', 'time.skip']);
});

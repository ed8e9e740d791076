import { expectAccessible } from './support/axe';
import { downloaded } from './support/files';
import { printed, textOf } from './support/pdf';
import { expect, test, type Skein } from './support/skein';

/** On the real clock, since axe needs the page's timers. */
async function openSample(skein: Skein) {
  await skein.open();
  await skein.loadSample();
}

const noteBox = ({ page }: Skein) => page.getByRole('textbox', { name: 'Note', exact: true });

test('a note is two actions from anywhere, and shows on its person’s page and on nothing of a player’s', async ({
  skein,
  page,
}) => {
  await openSample(skein);
  await skein.go('Dusk');
  await skein.main.focus();
  await page.keyboard.press('n');
  await page.keyboard.type('A window breaks');
  await page.keyboard.press('Enter');
  await expect(skein.footer).toContainText('Note on Ballroom: A window breaks');
  await expect(noteBox(skein)).toBeHidden();

  await skein.visit('people/Tomas Reyl');
  await skein.click('Note');
  await expectAccessible(page);
  await page.keyboard.type('Is the traitor');
  await skein.click('Juno Okafor', skein.footer);
  await page.keyboard.press('Enter');
  await expect(skein.region('Notes in play').getByRole('listitem').first()).toHaveText(
    /Night 1, 21:\d\d Alley.*Is the traitorWith Juno Okafor/,
  );

  for (const route of ['slips', 'cards?copy=owner', 'cards?copy=tag', 'display']) {
    await skein.visit(route);
    await expect(skein.main).toBeVisible();
    expect(await page.locator('body').innerHTML(), route).not.toMatch(/traitor|window breaks|last year’s guests/);
  }
});

test('a half-written note keeps its words and its room, through Escape, another scene and a reload', async ({
  skein,
  page,
}) => {
  await openSample(skein);
  await skein.click('Note');
  await page.keyboard.type('The clock');
  await page.keyboard.press('Escape');
  await skein.scene('Alley').click();
  await skein.reload();
  await skein.click('Note (unsaved)');
  await page.keyboard.type(' strikes 13');
  await page.keyboard.press('Enter');
  await expect(skein.footer).toContainText('Note on Ballroom: The clock strikes 13');
  await skein.click('Note');
  await expect(noteBox(skein)).toHaveValue('');
  await expect(skein.box('Room', skein.footer).locator(':checked')).toHaveText('Alley');
});

test('a person’s page leads to their part of the Log, and the export holds what is shown', async ({ skein, page }) => {
  await openSample(skein);
  await skein.go('Log');
  await skein.box('Room').selectOption('Ballroom');
  await skein.visit('people/Tomas Reyl');
  await page.getByRole('link', { name: 'See all of it' }).click();
  await expect(skein.box('Person')).toHaveValue('Tomas Reyl');
  await expectAccessible(page);
  await skein.box('Topic').selectOption('Notes');
  await expect(skein.main.locator('tbody tr')).toHaveText([/Night 1, 21:\d\dAlleyNote on Tomas Reyl and Silas Crane/]);
  const lines = (await downloaded(skein, 'Export CSV')).text.trim().split('\r\n');
  expect(lines).toEqual([
    expect.stringMatching(/,Night,Story time,Room,People$/),
    expect.stringMatching(/,1,2026-10-31 21:\d\d,Alley,"Tomas Reyl, Silas Crane"$/),
  ]);
});

test('End night offers a recap to print, or to copy with or without a clipboard', async ({ skein, page, context }) => {
  await openSample(skein);
  await skein.click('End night');
  await page.getByRole('region', { name: 'Between nights' }).getByRole('link', { name: 'Recap' }).click();
  await page.getByRole('radio', { name: 'A4' }).click();
  await expectAccessible(page);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await skein.button('Copy as text').click();
  await expect(skein.main).toContainText('Copied.');
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(/For Storytellers only[^]*BY ROOM\n\nBallroom\n[^]*- 21:\d\d \[Note\] .*last year’s guests/);

  const pages = await printed(page);
  expect(textOf(pages)).toMatch(
    /Recap of night 1 .*By room Ballroom .*Carries over .*Alley .*By character .*Tomas Reyl/,
  );
  expect(textOf(pages)).not.toMatch(/BY ROOM|Copied/);
  for (const { size, text: words, pieces } of pages) {
    expect(size).toEqual([595, 842]);
    expect(words).toContain('For Storytellers only');
    expect(pieces.filter(({ left, right }) => left < 36 || right > 559)).toEqual([]);
  }

  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'));
  await page.reload();
  await skein.button('Copy as text').click();
  await expect(skein.main).toContainText('Copy the text from this box.');
  const box = skein.box('The recap as text');
  await expect(box).toBeFocused();
  expect(
    await box.evaluate((area: HTMLTextAreaElement) => area.value.slice(area.selectionStart, area.selectionEnd)),
  ).toBe(text);
});

test('the ST sheet prints one page a room, each with only its own', async ({ skein, page }) => {
  await openSample(skein);
  await skein.visit('st-sheet?paper=a4');
  await page.getByRole('radio', { name: 'One page a room' }).click();
  await expect(skein.main.locator('.paper')).toHaveCount(5);
  const [ballroom, alley, crypt, library, elsewhere, ...more] = (await printed(page)).map(({ text }) => text);
  expect(more).toEqual([]);
  expect(ballroom).toMatch(/Ballroom The Ashgrove Masquerade.*Due.*Ghost fire.*Ida Marsh/);
  expect(ballroom).not.toMatch(/Cab driver|Dazzled/);
  expect(alley).toMatch(/Alley The Ashgrove Masquerade.*Dazzled ends.*Cab driver/);
  expect(alley).not.toMatch(/Ghost fire|Night porter/);
  expect(crypt).toMatch(/Crypt stair The Ashgrove Masquerade.*Fire ward/);
  expect(library).toMatch(/Library The Ashgrove Masquerade.*Second thoughts/);
  expect(elsewhere).toMatch(/Elsewhere The Ashgrove Masquerade.*Wren Halloway/);
});

test('a room that is a little over a page is set smaller, and fits', async ({ skein, page }) => {
  await skein.open();
  await skein.newScene('Hall', 'Paused');
  await skein.go('Roster');
  await skein.fill('Crowd', '26');
  await skein.click('Add 26 Sleepers');
  await skein.visit('st-sheet?paper=letter&part=rooms');
  await expect(skein.main.locator('.paper')).toContainText('Sleeper 26');
  const pages = await printed(page);
  expect(pages).toHaveLength(1);
  expect(pages[0]!.pieces.find(({ text }) => text === 'Sleeper 26')!.size).toBeLessThan(8.9);
});

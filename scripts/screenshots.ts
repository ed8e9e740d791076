// Makes the manual's pictures from the built app, with the sample night on a clock that stands still.
import { chromium } from '@playwright/test';
import { PHONE, Skein } from '../tests/e2e/support/skein';
import { launchOptions } from './chromium';
import { takeSharingPictures } from './sharing-pictures';

/** Each sets up one picture, from the Board of the sample night. */
const PICTURES: Record<string, (skein: Skein) => Promise<void>> = {
  async 'phone-board'() {},
  async 'phone-room'(skein) {
    await skein.click('Next scene');
    await skein.drawer('Room');
  },
  unraveling: (skein) => skein.go('Unraveling'),
  async paradox(skein) {
    await skein.go('Paradox');
    await skein.fill('Mage', 'Ida Marsh');
    await skein.choose(/Branding/);
    await skein.click('Arcanum dots 4');
  },
  async 'awakening-spell'(skein) {
    await skein.go('Awakening');
    await skein.click('Zoë Quill', skein.main);
    await skein.fillAll({ Spell: 'Rain of glass', Lasts: '1 hour', Mana: '2' });
    await skein.click('Arcanum dots 3');
    await skein.click('Potency 3');
    await skein.choose('Branding');
  },
  'hung-spells': (skein) => skein.go('Hung spells'),
  async dusk(skein) {
    await skein.go('Dusk');
    await skein.fillAll({ Mage: 'Magister Vane', Spheres: 'Forces 3, Prime 2', Effect: 'Lightning' });
    await skein.choose('Vulgar');
    await skein.fillAll({ Dice: '8 7 1 10 3' });
  },
  async sorcery(skein) {
    await skein.go('Sorcery');
    await skein.fillAll({ Sorcerer: 'Silas Crane', Spell: 'Bolt', Hand: 'AS KH QD joker 10C 7C 3H' });
    await skein.fillAll({ 'Backlash 2d6': '1 2' });
  },
  async challenges(skein) {
    await skein.go('Challenges');
    await skein.fillAll({ Mage: 'Magister Vane', Spheres: 'Forces 3' });
    await skein.click('Tie');
  },
  async person(skein) {
    await skein.visit('people/Magister%20Vane');
    for (const press of ['Mark 1 lethal', 'Mark 1 bashing', 'Spend 1 Willpower']) await skein.click(press);
  },
  async fight(skein) {
    await skein.scene('Alley').click();
    await skein.click('Hold');
  },
  async cards(skein) {
    await skein.visit('cards?paper=a4&copy=st');
    await skein.page
      .locator('.paper')
      .first()
      .evaluate((sheet) => sheet.scrollIntoView({ block: 'center' }));
  },
};

/** The others show the panel alone. */
const WHOLE_WINDOW = ['unraveling', 'cards', 'phone-board', 'phone-room'];

const browser = await chromium.launch(launchOptions());
try {
  for (const [name, setUp] of Object.entries(PICTURES)) {
    const size = name.startsWith('phone') ? PHONE : { viewport: { width: 1366, height: 768 } };
    const page = await browser.newPage({ ...size, locale: 'en-GB', timezoneId: 'UTC' });
    const skein = new Skein(page);
    await skein.openSample();
    await skein.click('Resume');
    await setUp(skein);
    await page.mouse.move(0, 0);
    await page.evaluate(() => (document.activeElement as HTMLElement).blur());
    const path = `docs/images/${name}.png`;
    await (WHOLE_WINDOW.includes(name) ? page : skein.main).screenshot({ path, animations: 'disabled' });
    await page.close();
    console.log(path);
  }
  await takeSharingPictures(browser);
} finally {
  await browser.close();
}

// Drives the built app from file://, by role and name, as an ST would.
import { pathToFileURL } from 'node:url';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

export const APP = pathToFileURL('dist/index.html').href;
export const MINUTE = 60_000;
/** The story clock of a new chronicle starts at this time of day too. */
export const EVENING = new Date('2027-01-09T20:00:00Z');

/** For `test.use`, or a new context. */
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

export class Skein {
  readonly main: Locator;
  readonly due: Locator;
  /** The latest action in words, beside Undo. */
  readonly footer: Locator;

  constructor(readonly page: Page) {
    this.main = page.getByRole('main');
    this.due = page.getByRole('region', { name: 'Due' }).getByRole('listitem');
    this.footer = page.getByRole('contentinfo');
  }

  get onPhone() {
    return this.page.viewportSize()!.width < 768;
  }

  /** Clicks, or on a phone taps. */
  async press(control: Locator) {
    await (this.onPhone ? control.tap() : control.click());
  }

  /** A button of the bottom bar. */
  tab(name: 'Due' | 'Room' | 'Cast' | 'Find' | 'More') {
    return this.page.getByRole('navigation', { name: 'Main' }).getByRole('button', { name });
  }

  /** Opens one of a phone's drawers. A laptop has what is in them on screen. */
  async drawer(name: 'Due' | 'Room' | 'More') {
    if (this.onPhone && (await this.tab(name).getAttribute('aria-expanded')) === 'false') await this.tab(name).tap();
  }

  /** Opens the palette and types. */
  async find(words: string) {
    await (this.onPhone ? this.tab('Find').tap() : this.page.keyboard.press('ControlOrMeta+k'));
    await this.page.keyboard.insertText(words);
  }

  async open(route = 'board') {
    await this.page.goto(`${APP}#/${route}`);
    await this.saved();
  }

  /** Opens the app on a fake clock that moves only when the test moves it. */
  async openAtEvening(route = 'board') {
    await this.page.clock.install({ time: EVENING.getTime() - MINUTE });
    await this.page.clock.pauseAt(EVENING);
    await this.open(route);
  }

  /** Opens the sample night, on the fake clock. */
  async openSample() {
    await this.openAtEvening();
    await this.loadSample();
  }

  /** Changes the address in the open app. Unlike `page.goto`, it waits until the app has heard of that. */
  async visit(route: string) {
    await this.page.evaluate(async (hash) => {
      if (location.hash === hash) return;
      const heard = new Promise((done) => addEventListener('hashchange', done, { once: true }));
      location.hash = hash;
      await heard;
    }, `#/${route}`);
  }

  async saved() {
    await expect(this.page.getByRole('status')).toHaveText(/^Saved/);
  }

  async reload() {
    await this.saved();
    await this.page.reload();
    await this.saved();
  }

  button(name: string | RegExp, within: Locator | Page = this.page) {
    return within.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async click(name: string | RegExp, within?: Locator) {
    await this.press(this.button(name, within));
    await this.saved();
  }

  async fill(label: string, text: string, within: Locator | Page = this.page) {
    await this.box(label, within).fill(text);
  }

  /** Fills the panel's boxes, in order. */
  async fillAll(texts: Record<string, string>) {
    for (const [label, text] of Object.entries(texts)) await this.fill(label, text, this.main);
  }

  /** Picks one of a row of choices, or a tab. */
  async choose(name: string | RegExp) {
    await this.press(this.main.getByRole('radio', { name, exact: true }));
  }

  /** Chooses from a menu in a table. */
  async pick(label: string, option: string | RegExp) {
    await this.box(label).click();
    await this.page.getByRole('listbox', { name: label }).getByRole('option', { name: option, exact: true }).click();
    await this.saved();
  }

  box(label: string, within: Locator | Page = this.main) {
    return within.getByLabel(label, { exact: true });
  }

  region(name: string | RegExp) {
    return this.main.getByRole('region', { name });
  }

  /** A person on the Board, with what is on them. */
  borneBy(name: string) {
    return this.main.getByRole('group', { name, exact: true });
  }

  async go(panel: string) {
    await this.drawer('More');
    await this.press(this.page.getByRole('navigation').getByRole('link', { name: panel }));
    await expect(this.main.getByRole('heading', { level: 1 })).toHaveText(panel);
  }

  async loadSample() {
    await this.press(this.button('Load sample night'));
    await expect(this.onPhone ? this.region('Ballroom') : this.scene('Ballroom')).toBeVisible();
    await this.saved();
  }

  /** A scene's button in the scene bar, which shows its clock and mode. */
  scene(name: string) {
    return this.page.getByRole('group', { name: 'Scenes' }).getByRole('button', { name });
  }

  async newScene(name: string, mode = 'Live') {
    await this.drawer('Room');
    await this.press(this.button('New scene'));
    const form = this.page.getByRole('form', { name: 'New scene' });
    await this.fill('Scene name', name, form);
    await form.getByRole('radio', { name: mode }).check();
    await this.click('Open scene');
    await this.drawer('Room');
    await expect(this.scene(name)).toHaveAttribute('aria-pressed', 'true');
  }

  /** Adds someone to the selected scene. `traits` are by tab, such as `{ General: { Willpower: 4 } }`. */
  async addPerson(name: string, kind = 'Mage', traits: Record<string, Record<string, string | number>> = {}) {
    await this.go('Roster');
    await this.main.getByRole('form', { name: 'Add a person' }).getByLabel('Kind').selectOption(kind);
    await this.fill('Add by name', name);
    await this.page.keyboard.press('Enter');
    for (const [tab, values] of Object.entries(traits)) {
      await this.main.getByRole('radio', { name: tab }).check();
      for (const [trait, value] of Object.entries(values)) {
        const cell = this.box(`${trait} of ${name}`);
        if (typeof value === 'string' && (await cell.getAttribute('role')) === 'combobox') {
          await this.pick(`${trait} of ${name}`, new RegExp(`^${value}$`, 'i'));
        } else {
          await cell.fill(String(value));
          await cell.blur();
        }
      }
    }
    await this.saved();
  }

  async setMode(mode: string) {
    await this.drawer('Room');
    const bar = this.onPhone
      ? this.page.getByRole('region', { name: 'Room', exact: true })
      : this.page.getByRole('banner');
    await this.press(bar.getByRole('radio', { name: mode }));
    await this.saved();
  }

  /** Starts a spell unraveling before the Sleepers in the selected scene. */
  async startUnraveling(name: string, potency: number) {
    await this.go('Unraveling');
    await this.fill('Spell', name);
    await this.fill('Potency', String(potency));
    await this.click('Start unraveling');
  }

  async addEffect(label: string, on: string, lasts: string) {
    await this.go('Board');
    await this.click('Add an effect');
    await this.fill('Effect', label);
    await this.box('On').selectOption({ label: on });
    await this.fill('Lasts', lasts);
    await this.click('Start its timer');
  }

  /** Enters a Sleeper's oldest owed test. */
  async enterTest(sleeper: string, successes: number) {
    await this.click(String(successes), this.due.filter({ hasText: sleeper }));
  }

  /** Lets wall time pass with the tab awake, in jumps too short to look like sleep. */
  async play(minutes: number) {
    for (let left = minutes * MINUTE; left > 0; left -= MINUTE)
      await this.page.clock.fastForward(Math.min(left, MINUTE));
  }

  /** Lets wall time pass with no ticks, as with the lid closed. */
  async sleep(minutes: number) {
    await this.page.clock.fastForward(minutes * MINUTE);
    await this.saved();
  }
}

/** Any uncaught error in the page fails the test. */
export const test = base.extend<{ skein: Skein }>({
  skein: async ({ page }, run) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await run(new Skein(page));
    expect(errors).toEqual([]);
  },
});

export { expect };

// Works the app by role and name in any `Driver`, with Testing Library put into the page to find them.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { expect } from '@playwright/test';
import type { Driver } from './driver';

const LIBRARY = createRequire(import.meta.url).resolve('@testing-library/dom/dist/@testing-library/dom.umd.js');
const SET_UP = `(() => {
  window.uncaught = [];
  addEventListener('error', ({ message }) => uncaught.push(message));
  addEventListener('unhandledrejection', ({ reason }) => uncaught.push(String(reason)));
  ${readFileSync(LIBRARY, 'utf8')}
})()`;

type Name = string | RegExp;
const source = (name?: Name) => (name instanceof RegExp ? String(name) : JSON.stringify(name));

/** These give expressions, for all the elements that match. */
export const role = (kind: string, name?: Name, within = '[document.body]') =>
  `${within}.flatMap((part) => TestingLibraryDom.queryAllByRole(part, '${kind}', { name: ${source(name)} }))`;
export const label = (name: Name) => `TestingLibraryDom.queryAllByLabelText(document.body, ${source(name)})`;

export const MAIN = role('main');

/** The middle of the only match, if a press there would reach it. Otherwise the reason why not. */
const aimAt = (query: string) => `((all) => {
  if (all.length !== 1) return all.length + ' elements match';
  const [target] = all;
  if (target.disabled) return 'It is disabled';
  target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { left, top, width, height } = target.getBoundingClientRect();
  const at = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return (target.closest('label') ?? target).contains(document.elementFromPoint(...at)) ? at : 'It is covered';
})(${query})`;

export class Storyteller {
  constructor(readonly driver: Driver) {}

  async open(url: string) {
    await this.driver.goto(url);
    await this.driver.evaluate(SET_UP);
    await this.saved();
  }

  async reload() {
    await this.saved();
    await this.expectNoErrors();
    await this.driver.reload();
    await this.driver.evaluate(SET_UP);
    await this.saved();
  }

  async visit(route: string, heading: string) {
    await this.driver.evaluate(`void (location.hash = ${source(`#/${route}`)})`);
    await this.sees(role('heading', heading, MAIN), heading);
  }

  texts(query: string): Promise<string[]> {
    return this.driver.evaluate(
      `${query}.map((each) => (each.matches('input, textarea') ? each.value : each.innerText))`,
    );
  }

  async sees(query: string, words: Name) {
    await expect.poll(async () => (await this.texts(query)).join(' ').replaceAll(/\s+/g, ' ')).toMatch(words);
  }

  saved() {
    return this.sees(role('status'), /^Saved/);
  }

  /** Waits for it to stand still, as a list that loads may push it down the page. */
  async click(query: string) {
    let last: unknown;
    await expect(async () => {
      const before = last;
      last = await this.driver.evaluate(aimAt(query));
      expect(last, query).toEqual([expect.any(Number), expect.any(Number)]);
      expect(last).toEqual(before);
    }).toPass({ intervals: [200], timeout: 30_000 });
    await this.driver.click(...(last as [number, number]));
  }

  press(name: Name, within?: string) {
    return this.click(role('button', name, within));
  }

  /** Types over what the box holds. */
  async fill(name: string, text: string) {
    await this.click(label(name));
    await this.driver.evaluate('void document.activeElement.select()');
    await this.driver.type(text);
  }

  upload(name: string, path: string) {
    return this.driver.upload(`${label(name)}[0]`, resolve(path));
  }

  async expectNoErrors() {
    expect(await this.driver.evaluate('window.uncaught ?? []')).toEqual([]);
  }
}

// Walks the app's screens, pressing one control of each kind, so that a test meets new controls without being told.
import type { JSHandle } from '@playwright/test';
import { prober } from './prober';
import type { Skein } from './skein';

export const MAGES = ['Ida Marsh', 'Zoë Quill'];
/** These leave the sample night, or hand over to the browser. Undo and Redo are what the walk tidies up with. */
const LEFT_ALONE =
  /› (Undo|Redo|Delete.*|Download.*|Export.*|Print.*|Open (?!scene).*|Keep a .*|Load sample.*)$|chronicle.*\(submit\)/i;

export interface Met {
  kind: string;
  /** The controls that were pressed, on opening the screen, to bring it into view. */
  path: string[];
}

export class Walk {
  private probe!: JSHandle<ReturnType<typeof prober>>;
  private names: string[] = [];
  private readonly seen = new Set<string>();

  constructor(readonly skein: Skein) {}

  async start() {
    await this.skein.openSample();
    this.names = await this.skein.page
      .locator('main section [aria-pressed], [aria-label=Scenes] [aria-pressed] > :first-child')
      .allInnerTexts()
      .then((texts) => texts.filter((text) => text.trim() !== ''));
    await this.attach();
  }

  private async attach() {
    this.probe = await this.skein.page.evaluateHandle(prober, this.names);
  }

  async reload() {
    await this.skein.reload();
    await this.attach();
  }

  /** Goes to another panel, from which the browser's Back returns. */
  leave() {
    return this.skein.visit(this.skein.page.url().includes('#/hand-outs') ? 'log' : 'hand-outs');
  }

  /** Empties every form, and puts every tick and tab back. */
  async forgetDrafts() {
    await this.skein.saved();
    await this.skein.page.evaluate(() => {
      localStorage.clear();
      sessionStorage.clear();
    });
    await this.reload();
  }

  /** Calls one of the prober's functions in the page. */
  ask(name: keyof ReturnType<typeof prober>, ...given: unknown[]) {
    return this.probe.evaluate((probe, call) => probe[call.name](...call.given), { name, given });
  }

  /** Every panel in the menu, and a person's page. */
  async routes(): Promise<string[]> {
    const links = this.skein.page.getByRole('navigation').getByRole('link');
    const hrefs = await links.evaluateAll((all) => all.map((link) => link.getAttribute('href')!.slice(2)));
    return [...hrefs, `people/${encodeURIComponent(MAGES[0])}`];
  }

  /** Brings a control back into view, if it can. */
  async reach(route: string, { kind, path }: Met): Promise<boolean> {
    if (await this.ask('has', kind)) return true;
    if (await this.skein.page.locator('dialog[open]').count()) await this.skein.page.keyboard.press('Escape');
    await this.skein.visit(route);
    for (const [place, step] of path.entries()) {
      if (!(await this.ask('has', path[place + 1] ?? kind)))
        await this.ask('undo', (await this.ask('press', step)).length);
    }
    if (await this.ask('has', kind)) return true;
    // The panel may have remembered something that was opened since.
    const back = (await this.ask('kinds')).find((each) => /› Back\b/.test(each));
    if (back) await this.ask('press', back);
    return this.ask('has', kind);
  }

  /** Presses a control once, with its form filled in, and takes back what that recorded. */
  async tryOut(kind: string): Promise<string[]> {
    let lines = await this.ask('press', kind);
    for (let tries = 0; kind.endsWith('(submit)') && lines.length === 0 && tries < 3; tries++) {
      await this.ask('complete', kind, MAGES[0]);
      lines = await this.ask('press', kind);
    }
    return lines;
  }

  /** Meets each kind of control that no earlier screen had, going on into whatever `meet` brings into view. */
  async screen(route: string, meet: (met: Met) => Promise<void>) {
    await this.skein.visit(route);
    const waiting: Met[] = [];
    const look = async (path: string[]) => {
      const fresh = (await this.ask('kinds')).filter((kind) => {
        // The shell's controls, and an effect's, are the same on every panel.
        const shared = /^(dialog|header|aside|footer|nav)|› (Adjust|Retime) ›|End it now/.test(kind);
        const key = shared ? kind.replace(/^dialog/, 'main') : route + kind;
        return !LEFT_ALONE.test(kind) && !this.seen.has(key) && this.seen.add(key);
      });
      waiting.unshift(...fresh.map((kind) => ({ kind, path })));
    };
    await look([]);
    for (let met = waiting.shift(); met; met = waiting.shift()) {
      if (!(await this.reach(route, met))) continue;
      await meet(met);
      const stayed = new URL(this.skein.page.url()).hash.startsWith(`#/${route}`);
      if (stayed && met.path.length < 3) await look([...met.path, met.kind]);
    }
  }
}

// Times an input to its paint, inside the page.
import type { Page } from '@playwright/test';

// Text rather than a function, because the page must get it with none of the compiler's helpers.
const IN_PAGE = `{
  const QUIET = 200;
  const status = () => document.querySelector('[role=status]');
  const afterPaint = () => new Promise((done) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(performance.now());
    port2.postMessage(0);
  }));
  const watch = (onChange) => {
    const observer = new MutationObserver(onChange);
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    return observer;
  };

  window.opened = new Promise((done) => {
    const observer = watch(() => {
      if (status()?.textContent !== 'Saved') return;
      observer.disconnect();
      done(afterPaint());
    });
  });

  window.startStopwatch = () => void (window.stopwatch = new Promise((done) => {
    let start, painted, timer, saving = false;
    for (const type of ['click', 'keydown', 'input', 'change']) {
      addEventListener(type, ({ timeStamp, key }) => { if (key !== 'Control') start ??= timeStamp; }, { capture: true, once: type !== 'keydown' });
    }
    const stop = async () => {
      observer.disconnect();
      done((await painted) - start);
    };
    const observer = watch((changes) => {
      if (start === undefined) return;
      const saved = (status()?.textContent ?? 'Saved') === 'Saved';
      const shown = changes.some(({ target }) => !status()?.contains(target) && !target.parentElement?.closest('[title="The real time"]'));
      // What changes once the disk has answered is not the action's own paint.
      if (shown && !(saving && saved && painted)) painted = afterPaint();
      clearTimeout(timer);
      if (saving && saved && painted) return stop();
      saving ||= !saved;
      if (saved && painted && !document.querySelector('progress')) timer = setTimeout(stop, QUIET);
    });
  }));
}`;

export const fitStopwatch = (page: Page) => page.addInitScript(IN_PAGE);

/** Milliseconds from the first event of `input` to the frame after the last change that it makes on screen. */
export async function inputToPaint(page: Page, input: () => Promise<unknown>): Promise<number> {
  await page.evaluate('startStopwatch()');
  await input();
  return page.evaluate('stopwatch');
}

/** Milliseconds from the start of a reload to the first frame of the open chronicle. */
export async function timeOpening(page: Page): Promise<number> {
  await page.reload();
  return page.evaluate('opened');
}

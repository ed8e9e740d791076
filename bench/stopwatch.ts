// Times an input to its paint, inside the page.
import type { Page } from '@playwright/test';

// Text rather than a function, because the page must get it with none of the compiler's helpers.
const IN_PAGE = `{
  const QUIET = 100;
  const GIVE_UP = 30000;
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
      if (!status()?.textContent.startsWith('Saved')) return;
      observer.disconnect();
      done(afterPaint());
    });
  });

  window.paintedWhen = (isSo) => new Promise((done) => {
    const look = () => isSo() && (observer.disconnect(), done(afterPaint()));
    const observer = watch(look);
    look();
  }).then((time) => performance.timeOrigin + time);

  /** Waits until the page has had nothing to do for a while. */
  window.settled = async () => {
    for (let idle = 0; idle < 3; ) idle = (await new Promise((done) => requestIdleCallback(done))).timeRemaining() > 10 ? idle + 1 : 0;
  };

  /** Spares each round the wait that tells a second click from half of a double one. */
  window.endGesture = () => dispatchEvent(new Event('wheel'));

  let start;
  for (const type of ['click', 'keydown', 'input', 'change']) {
    addEventListener(type, ({ timeStamp, key }) => { if (key !== 'Control') start ??= timeStamp; }, true);
  }

  /** What is drawn below the window after the first frame is not waited for. */
  const isUnseen = (node) => node.getBoundingClientRect && (node.hidden || node.type === 'hidden' || node.getBoundingClientRect().top >= innerHeight);
  const isOutOfSight = ({ type, target, addedNodes, removedNodes }) =>
    isUnseen(target) || (type === 'childList' && [...removedNodes].every(({ hidden }) => hidden) && [...addedNodes].every(isUnseen));

  window.startStopwatch = () => void (window.stopwatch = new Promise((done) => {
    let timer, painted;
    start = undefined;
    setTimeout(done, GIVE_UP, NaN);
    const stop = async (painted) => {
      observer.disconnect();
      done((await painted) - start);
    };
    const lastEntry = () => document.querySelector('footer [aria-live] span');
    const before = lastEntry();
    const observer = watch((changes) => {
      if (start === undefined || changes.every(({ target }) => (target.closest ? target : target.parentElement)?.closest('[title="The real time"], [role=status]'))) return;
      clearTimeout(timer);
      const earlier = painted;
      painted = afterPaint().then((time) => (earlier && changes.every(isOutOfSight) ? earlier : time));
      // The footer names a new entry in the same render that shows all that it did.
      if (lastEntry() && lastEntry() !== before) stop(painted);
      else if (!document.querySelector('progress')) timer = setTimeout(stop, QUIET, painted);
    });
  }));
}`;

export const fitStopwatch = (page: Page) => page.addInitScript(IN_PAGE);

/** Milliseconds from the first event of `input` to the frame that shows its entry or, if it records none, its last change. */
export async function inputToPaint(page: Page, input: () => Promise<unknown>): Promise<number> {
  await page.evaluate('startStopwatch()');
  await input();
  const time: number = await page.evaluate('stopwatch');
  if (Number.isNaN(time)) throw new Error('The input changed nothing on screen.');
  return time;
}

/** Leaves the page, since a reload would find its program compiled already. Gives what times its opening. */
export async function shut(page: Page): Promise<() => Promise<number>> {
  const url = page.url();
  await page.goto('data:text/html,');
  await page.waitForTimeout(1000);
  return () => page.goto(url).then(() => page.evaluate('opened'));
}

/** The time of day of the first frame in which an expression is true. Pages on one computer can compare these. */
export const paintedWhen = (page: Page, isSo: string): Promise<number> => page.evaluate(`paintedWhen(() => ${isSo})`);

export const quantile = (figures: number[], share: number) =>
  Math.round(figures.toSorted((a, b) => a - b)[Math.ceil(share * figures.length) - 1]!);

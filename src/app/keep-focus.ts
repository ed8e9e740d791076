// When the control that has the focus goes, or is disabled, the focus passes to the part of the screen that held it.
// Tab then goes on from there, and a further Enter presses nothing.

const PART = 'form, section, dialog, main, header, footer, aside, nav';

const isUsable = (element: Element): boolean => element.isConnected && !element.matches(':disabled, [hidden] *');

export function keepFocus(): void {
  /** What has the focus, and then the parts around it, innermost first. */
  let held: HTMLElement[] = [];
  addEventListener('focusin', (event) => {
    held = event.composedPath().filter((each, depth): each is HTMLElement => {
      return each instanceof HTMLElement && (depth === 0 || each.matches(PART));
    });
  });
  new MutationObserver(() => {
    const [focused, ...around] = held;
    if (!focused || isUsable(focused) || ![focused, document.body].includes(document.activeElement as HTMLElement))
      return;
    const part = around.find(isUsable) ?? document.querySelector('main');
    if (part && !part.hasAttribute('tabindex')) part.tabIndex = -1;
    part?.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled', 'hidden'] });
}

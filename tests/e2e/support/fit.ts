import type { Page } from '@playwright/test';

/** Whatever scrolls sideways, or has its content cut off with no ellipsis to say so. */
export const tooWide = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, body *:not(input, select, textarea, svg *)')]
      .filter((element) => {
        const { overflowX, textOverflow } = getComputedStyle(element);
        const holds = element === document.documentElement || overflowX !== 'visible';
        return (
          holds &&
          textOverflow !== 'ellipsis' &&
          element.clientWidth > 1 &&
          element.scrollWidth > element.clientWidth + 1
        );
      })
      .map((element) => element.outerHTML.slice(0, 160)),
  );

/** Controls that take a tap over less than 44 px either way. A link within a sentence is let off, as in WCAG. */
export const tooSmall = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('button, a[href], input, select, textarea, summary, [role=option]')]
      .filter((control) => {
        if (!control.checkVisibility() || control.closest('[aria-hidden=true]')) return false;
        const { width, height } = control.getBoundingClientRect();
        const stretched = getComputedStyle(control, '::after');
        if (stretched.position === 'absolute' && Number.parseFloat(stretched.height) >= 44) return false;
        const inSentence =
          getComputedStyle(control).display === 'inline' &&
          [...control.parentNode!.childNodes].some((node) => node instanceof Text && node.data.trim());
        return !inSentence && Math.min(width, height) < 43.5;
      })
      .map((control) => control.outerHTML.slice(0, 200)),
  );

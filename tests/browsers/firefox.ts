import { launch, type ElementHandle } from 'puppeteer-core';
import { INSECURE_NAME } from '../../scripts/chromium';
import type { Driver, Size } from './driver';
import { firefoxPath } from './programs';

const PREFERENCES = {
  'network.dns.localDomains': INSECURE_NAME,
  // No other name is looked up, so nothing of Firefox's own leaves the machine.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  // Puppeteer loosens this, and a double-clicked file must work without that.
  'security.fileuri.strict_origin_policy': true,
};

export async function firefox(size: Size): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: firefoxPath(),
    extraPrefsFirefox: PREFERENCES,
    defaultViewport: size,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    lanName: INSECURE_NAME,
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: <T>(expression: string) => page.evaluate(expression) as Promise<T>,
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    upload: async (input, path) =>
      ((await page.evaluateHandle(input)) as ElementHandle<HTMLInputElement>).uploadFile(path),
    screenshot: () => page.screenshot(),
    pdf: () => page.pdf({ preferCSSPageSize: true }),
    close: () => browser.close(),
  };
}

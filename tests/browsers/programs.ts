import { pathOf } from '../../scripts/programs';

export const firefoxPath = () =>
  pathOf({
    name: 'Firefox',
    setting: 'FIREFOX',
    commands: ['firefox-esr', 'firefox'],
    places: ['/Applications/Firefox.app/Contents/MacOS/firefox'],
    packages: ['firefox-esr', 'fonts-liberation'],
  });

export const webkitDriverPath = () =>
  pathOf({
    name: 'WebKitGTK’s WebDriver',
    setting: 'WEBKIT_DRIVER',
    commands: ['WebKitWebDriver'],
    packages: ['webkit2gtk-driver', 'fonts-liberation'],
  });

export const xvfbRunPath = () =>
  pathOf({ name: 'xvfb-run', setting: 'XVFB_RUN', commands: ['xvfb-run'], packages: ['xvfb', 'xauth'] });

import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium';

export default defineConfig({
  testDir: 'tests/e2e',
  globalSetup: './scripts/guard-data.ts',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    timezoneId: 'Europe/London',
    actionTimeout: 20_000,
    launchOptions: launchOptions(),
  },
});

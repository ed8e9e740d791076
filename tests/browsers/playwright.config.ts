// Playwright only runs these tests: it cannot drive a Firefox or WebKit that it did not build.
import { defineConfig } from '@playwright/test';
import { firefoxPath, webkitDriverPath, xvfbRunPath } from './programs';

// Installing takes longer than a test may.
for (const find of [firefoxPath, webkitDriverPath, xvfbRunPath]) find();

export default defineConfig({
  globalSetup: '../../scripts/guard-data.ts',
  outputDir: '../../test-results/browsers',
  forbidOnly: true,
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
});

import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './tests/browser/support/programs.js';

export default defineConfig({
  projects: [
    { name: 'browser', testDir: 'tests/browser' },
    // These install and compile, so they come last, and one at a time.
    { name: 'shipping', testDir: 'tests/shipping', timeout: 600_000, workers: 1 },
  ],
  fullyParallel: true,
  // One more than two cores, since a test often waits for a server or another browser.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 1280, height: 800 },
    locale: 'en-US',
    screenshot: 'only-on-failure',
    // Only the offline tests want every file downloaded behind their back.
    serviceWorkers: 'block',
  },
});

// The host and the browser that a benchmark of the built site uses. `cargo xtask bench` runs them all.

import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../../tests/browser/support/programs.js';
import { startHost } from '../../../tests/browser/support/server.js';

export const host = await startHost();
export const browser = await chromium.launch(chromiumOptions());
console.log(`\nChromium ${browser.version()} on ${cpus().length} × ${cpus()[0].model}`);

export async function close() {
  await browser.close();
  await host.close();
}

// Checking a page against axe's rules of accessibility.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from './fixtures.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Each violation in the page, or in the part that a selector names, as its rule and its element. */
export async function violationsIn(page, part = 'html') {
  // Loading axe takes longer than running it, so a page keeps it.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  return page.evaluate(async (part) => {
    const { violations } = await window.axe.run(part, { resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, part);
}

export const expectAccessible = async (page, part) => expect(await violationsIn(page, part)).toEqual([]);

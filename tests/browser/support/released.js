// Replays the samples of a release.

import { readFileSync } from 'node:fs';
import { expect } from './fixtures.js';

export const samplesOf = (release) => (name) =>
  readFileSync(new URL(`../../released/${release}/${name}`, import.meta.url), 'utf8');

/** Runs in a page of the site, before the app has ever started. A store is a list of rows with ids, or a map. */
export async function store({ localStorage: values, indexedDB: { version, stores } }) {
  Object.assign(localStorage, values);
  const request = indexedDB.open('quoridor', version);
  request.onupgradeneeded = () => {
    for (const [name, rows] of Object.entries(stores)) {
      const objects = request.result.createObjectStore(name);
      for (const [key, row] of Object.entries(rows)) objects.put(row, Array.isArray(rows) ? row.id : key);
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}

export async function expectAddresses(page, sample) {
  for (const [address, heading] of Object.entries(JSON.parse(sample))) {
    await page.goto(page.url().split('#')[0] + address);
    await expect(page.getByRole('heading', { name: new RegExp(heading) }).first(), address).toBeVisible();
  }
}

/** `CODE` stands for the first code that is given out, and the name that a step `keeps` for the one that it gets. */
export async function expectRoutes(server, sample) {
  const steps = JSON.parse(sample, (_, value) => (value === 'ANY' ? expect.anything() : value));
  const codes = {};
  const filled = (text) => text.replace(/[A-Z]+/g, (name) => codes[name] ?? name);
  for (const { method, route, token, body, status, keeps = 'CODE', reply } of steps) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const request = { method, headers, body: body && filled(JSON.stringify(body)) };
    const response = await fetch(new URL(filled(route), server.url), request);
    const answer = await response.json();
    expect({ status: response.status, answer }, `${route} ${request.body}`).toMatchObject({ status, answer: reply });
    if (status === 201) codes[keeps] ??= answer.code;
  }
}

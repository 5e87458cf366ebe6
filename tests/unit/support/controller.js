// A real controller on the real wasm, with an engine and a time that the test controls.

import { readFileSync } from 'node:fs';
import { register } from 'node:module';

import { bindingsUrl } from './bindings.js';

register('./bindings.js', import.meta.url);
const { Controller } = await import('../../../www/game/controller.js');
export const wasm = await import(bindingsUrl);
wasm.initSync({ module: readFileSync(new URL('quoridor-web_bg.wasm', bindingsUrl)) });

export const importer = await import(new URL('quoridor-import.js', bindingsUrl));
importer.initSync({ module: readFileSync(new URL('quoridor-import_bg.wasm', bindingsUrl)) });

const settle = () => new Promise(setImmediate);

/** Replaces the timers and `Date` for one test. */
export function controlTime(t) {
  t.mock.timers.enable({ apis: ['setTimeout', 'Date'], now: 1_000_000 });
  return {
    async pass(milliseconds) {
      await settle();
      t.mock.timers.tick(milliseconds);
      await settle();
    },
    /** As a device does: the date moves on, and no timer fires. */
    sleep(milliseconds) {
      const { now } = Date;
      Date.now = () => now() + milliseconds;
    },
  };
}

/** A controller with a new game. Its engine answers when told to, even if the search was aborted. */
export function newController(setup = { seats: ['human', 'human'] }) {
  const searches = [];
  const search = (request, { signal }) =>
    new Promise((resolve, fail) => {
      searches.push({ request, signal, fail, answer: (best) => resolve({ best, lines: [{ moves: [best] }] }) });
    });
  const controller = new Controller(wasm, { createEngine: () => ({ search, dispose() {} }) });
  controller.newGame(setup);
  const events = { move: [], gameover: [], error: [] };
  for (const [type, seen] of Object.entries(events))
    controller.addEventListener(type, ({ detail }) => seen.push(detail));
  const play = (moves) => moves.split(' ').forEach((move) => controller.play(move));
  return { controller, searches, events, play };
}

// One browser's library, with as many tabs as a test opens. They hear of each other only through the storage.

import { MemoryDatabase, MemoryStore } from './storage.js';
import { wasm } from './controller.js';

const www = (path) => import(`../../../www/${path}.js`);
const [{ Games }, { SafeStorage }, { Value }, { DEFAULTS }, { revised }, { identityTags }, { withTags }, { receive }] =
  await Promise.all(
    ['games', 'safe-storage', 'value', 'values', 'entry', 'identity', '../game/records', 'receive'].map((name) =>
      www(`store/${name}`),
    ),
  );

export const settled = () => new Promise(setImmediate);
export const movesOf = ({ record }) => record.split('\n\n')[1].trim().replaceAll('\n', ' ');

export function device(stored = {}) {
  const [local, database] = [new MemoryStore(Object.entries(stored)), new MemoryDatabase()];
  const storage = new SafeStorage(() => local);
  const values = Object.fromEntries(
    Object.entries(DEFAULTS).map(([key, usual]) => [key, new Value(storage, key, usual)]),
  );

  async function tab() {
    const [faults, beside] = [[], []];
    const tabs = { tell() {}, listen() {} };
    const games = new Games(wasm, { database, storage, tabs, onFault: ({ code }) => faults.push(code) });
    games.addEventListener('beside', ({ detail }) => beside.push(detail.id));
    await games.recover();
    return {
      games,
      faults,
      beside,
      store: { values, local: storage },
      open: async (text, options) => (await receive(games, text, options)).entry,
      /** Changes an entry's game as a player would, and saves it. */
      edit(entry, change, more = {}) {
        const game = new wasm.Game(entry.record);
        for (let count = 0; count < entry.undone; count++) game.undo();
        change(game);
        return games.put(
          revised(wasm, entry, { record: game.recordBeforeUndoing(), undone: game.status().undone, ...more }),
        );
      },
      entries: async () => games.latest((await games.summaries()).map(({ id }) => id)),
    };
  }
  return { local, database, values, tab };
}

/** The record that Share gives. */
export function shared(entry) {
  const game = new wasm.Game(entry.record);
  for (let count = 0; count < entry.undone; count++) game.undo();
  return withTags(wasm, game.record(), identityTags(entry));
}

export const playing = (moves) => (game) => moves.split(' ').forEach((move) => game.play(move));

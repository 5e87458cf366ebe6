// Where the engine's files are. This is the one module that depends on how the site is shipped:
// the bundler replaces it for the minified site, the npm package and the single file.

export const fetchGameWasm = () => fetch(new URL('../wasm/quoridor-web_bg.wasm', import.meta.url));

export const fetchEngineWasm = () => fetch(new URL('../wasm/quoridor-engine_bg.wasm', import.meta.url));

export const fetchImportWasm = () => fetch(new URL('../wasm/quoridor-import_bg.wasm', import.meta.url));

export const fetchClassicNetwork = () => fetch(new URL('../network.bin', import.meta.url));

export const fetchJuniorNetwork = () => fetch(new URL('../network-junior.bin', import.meta.url));

export const fetchMultiplayerNetwork = () => fetch(new URL('../network-multiplayer.bin', import.meta.url));

/** @returns {Promise<{ source: string, type: WorkerType }>} */
export async function workerScript() {
  const url = new URL('./worker.js', import.meta.url);
  return { source: `import ${JSON.stringify(url)};`, type: 'module' };
}

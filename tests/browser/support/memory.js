/** Call before the page opens. Returns a function that collects the garbage, and tells what the page still holds. */
export async function watchMemory(page) {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.wasmMemories = [];
    WebAssembly.instantiate = async (...source) => {
      const made = await instantiate(...source);
      window.wasmMemories.push((made.instance ?? made).exports.memory);
      return made;
    };
  });
  const devtools = await page.context().newCDPSession(page);
  return async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    await devtools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
    const { usedSize: heap } = await devtools.send('Runtime.getHeapUsage');
    const wasm = await page.evaluate(() => window.wasmMemories[0].buffer.byteLength);
    return { heap, wasm, nodes, listeners };
  };
}

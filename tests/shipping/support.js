import { execFile } from 'node:child_process';
import { mkdtemp, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { test as base } from '../browser/support/fixtures.js';
import { ROOT } from '../browser/support/server.js';

export async function packageEnding(ending) {
  const folder = join(ROOT, 'target/package');
  return join(folder, (await readdir(folder)).find((name) => name.endsWith(ending)));
}

export const test = base.extend({
  /** An empty folder outside the checkout, with ways to `write` files and `run` programs in it. */
  outside: async ({}, use) => {
    const path = await mkdtemp(join(tmpdir(), 'quoridor-'));
    await use({
      path,
      async write(files) {
        for (const [name, text] of Object.entries(files)) {
          await mkdir(dirname(join(path, name)), { recursive: true });
          await writeFile(join(path, name), text);
        }
      },
      async run(program, args, { input = '', ...options } = {}) {
        const running = promisify(execFile)(program, args, { cwd: path, ...options });
        // A program that reads no input may be gone already. Its status and its output are what is judged.
        running.child.stdin.on('error', () => {}).end(input);
        // The message of a failure has standard error already, but tsc explains itself on standard output.
        const { stdout } = await running.catch((error) => Promise.reject(new Error(error.message + error.stdout)));
        return stdout;
      },
    });
    await rm(path, { recursive: true, force: true });
  },
});

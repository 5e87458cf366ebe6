// The program and the library, used as someone without the checkout would.

import { existsSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '../browser/support/fixtures.js';
import { ROOT } from '../browser/support/server.js';
import { test } from './support.js';

// What is tested is what gets packed and found, not the optimiser, so these builds share one quick profile.
const WORK = join(ROOT, 'target/shipping');
const env = {
  ...process.env,
  CARGO_TARGET_DIR: WORK,
  CARGO_PROFILE_DEV_OPT_LEVEL: '0',
  CARGO_PROFILE_DEV_DEBUG: 'false',
};

/** A repository of the files that git would commit now. A fixed date lets Cargo reuse its copy of an unchanged one. */
async function snapshotRepository({ run }) {
  const repository = join(WORK, 'repository');
  await rm(repository, { recursive: true, force: true });
  const files = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: ROOT });
  for (const file of files.split('\0').filter((file) => file && existsSync(join(ROOT, file)))) {
    await cp(join(ROOT, file), join(repository, file));
  }
  const date = '2000-01-01T00:00:00Z';
  const git = (line) =>
    run('git', line.split(' '), { cwd: repository, env: { ...env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date } });
  await git('init');
  await git('add --all');
  await git('-c user.name=test -c user.email=test@localhost commit --no-gpg-sign --message snapshot');
  return pathToFileURL(repository).href;
}

const SOURCES = {
  'a git URL': async (outside) => ['--git', await snapshotRepository(outside), 'quoridor-cli'],
  'a path': () => ['--path', join(ROOT, 'tools/cli')],
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`the program installs from ${name} and plays from any folder`, async ({ outside }) => {
    await outside.run('cargo', ['install', '--locked', '--debug', '--root', '.', ...(await source(outside))], { env });
    const quoridor = (args, input) => outside.run(join(outside.path, 'bin/quoridor'), args, { input });
    expect(await quoridor(['perft', '2'])).toBe('16677\n');
    expect(await quoridor(['uci'], 'position startpos moves a3v\ngo nodes 200\n')).toMatch(/^bestmove [a-i][1-9]/m);
  });
}

test('the library builds for another crate, and brings no browser crate with it', async ({ outside }) => {
  await outside.write({
    'Cargo.toml': `
      [package]
      name = "user"
      edition = "2024"
      [dependencies]
      quoridor = { path = ${JSON.stringify(ROOT)} }`,
    'src/main.rs': `
      use quoridor::{Engine, Position, Request};

      fn main() {
          let win_in_one = Request::new("/ / e8 a2 / 0 0 / 1".parse().unwrap());
          let best = Engine::new().search(&win_in_one).best().unwrap();
          println!("{} {best}", Position::default().legal_moves().len());
      }`,
  });
  expect(await outside.run('cargo', ['run', '--quiet'], { env })).toBe('131 e9\n');
  const crates = await outside.run('cargo', ['tree', '--target', 'all', '--prefix', 'none'], { env });
  expect(crates).toMatch(/^quoridor /m);
  expect(crates).not.toMatch(/wasm-bindgen|js-sys|web-sys|console_error/);
});

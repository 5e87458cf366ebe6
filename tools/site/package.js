// Writes the npm tarball and a zip of the built site to target/package/. `cargo xtask package` runs this.

import { execSync } from 'node:child_process';
import { cp, readFile, readdir, rm, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { zipSync } from 'fflate';
import { DIST, PACKAGES, ROOT } from './paths.js';
import { writePackageModules } from './scripts.js';

const version = process.argv[2];
if (!version) throw new Error('Usage: node tools/site/package.js VERSION');

await rm(PACKAGES, { recursive: true, force: true });
await packElement();
await zipSite();
for (const name of await readdir(PACKAGES)) console.log(`Wrote ${relative(ROOT, join(PACKAGES, name))}`);

async function packElement() {
  const folder = join(PACKAGES, 'npm');
  await cp(new URL('npm/', import.meta.url), folder, { recursive: true });
  await cp(join(ROOT, 'LICENSE'), join(folder, 'LICENSE'));
  await writePackageModules(folder);

  const { name, ...manifest } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  await writeFile(join(folder, 'package.json'), JSON.stringify({ name, version, ...manifest }, null, 2));
  execSync('npm pack --loglevel error --pack-destination ..', { cwd: folder });
  await rm(folder, { recursive: true });
}

async function zipSite() {
  const files = {};
  for (const entry of await readdir(DIST, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(DIST, path).replaceAll(sep, '/')] = await readFile(path);
  }
  await writeFile(join(PACKAGES, `quoridor-site-${version}.zip`), zipSync(files, { level: 9 }));
}

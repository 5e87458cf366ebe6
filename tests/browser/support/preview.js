// Serves www/ as it is now with the wasm of the last build: `npm run preview -- [PORT]`.

import { SOURCES, startHost } from './server.js';

const host = await startHost({ folders: SOURCES, port: Number(process.argv[2] ?? 8080) });
console.log(`Serving the sources at ${host.url}`);

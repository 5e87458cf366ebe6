// What the build writes above service-worker.js.

declare const VERSION: string;
declare const FILES: Record<string, string>;

// A sandboxed frame has no origin, and so gets no modules from a host that sends no CORS header. The single file needs
// none, and shows the same board. This is a classic script, which any frame may load.

addEventListener(
  'error',
  ({ target }) => {
    if (origin === 'null' && target instanceof HTMLScriptElement) location.replace(`quoridor.html${location.hash}`);
  },
  { capture: true },
);

/** A socket that notices its own death, which a browser may take minutes to do after a sleep or a change of network. */

const PING_EVERY_MS = 5000;
const PATIENCE_MS = 4000;
/** Opening takes several round trips. */
const OPENING_MS = 10_000;

/**
 * @param {WebSocket} socket one that is opening
 * @param {{ onMessage: (text: string) => void, onLost: () => void }} listeners Neither is called after `close`.
 */
export function withHeartbeat(socket, { onMessage, onLost }) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let deadline = setTimeout(lose, OPENING_MS);
  const pings = setInterval(check, PING_EVERY_MS);
  socket.onclose = lose;
  socket.onmessage = ({ data }) => {
    clearTimeout(deadline);
    deadline = undefined;
    if (data !== 'pong') onMessage(data);
  };

  function check() {
    if (deadline !== undefined) return;
    deadline = setTimeout(lose, PATIENCE_MS);
    socket.send('ping');
  }

  function close() {
    clearTimeout(deadline);
    clearInterval(pings);
    socket.onclose = socket.onmessage = null;
    socket.close();
  }

  function lose() {
    close();
    onLost();
  }

  return { check, close };
}

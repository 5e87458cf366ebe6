import { diagram } from './diagram.js';
import { moveMark } from './marks.js';

const WRONG = { colour: '#ff6a5c' };

/**
 * A move in the position that it was made in. An error is red.
 * @param {Parameters<typeof diagram>[0]} tools
 * @param {{ position: string, move: string, judgement?: string | null }} judged
 */
export const errorPicture = (tools, { position, move, judgement }) =>
  diagram(
    tools,
    { text: position },
    { overlay: (game) => moveMark(game.view(false), move, judgement ? WRONG : {}), name: move },
  );

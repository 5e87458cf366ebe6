/**
 * A move as a list shows it. Squares and fences read the same everywhere, but `out` and `pass` are words.
 * @type {(t: import('./translate.js').Translate, move: string | null) => string}
 */
export const moveWord = (t, move) => (move === 'out' || move === 'pass' ? t(`move.${move}`) : String(move));

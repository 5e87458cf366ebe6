import { sharedSheet } from '../../board/dom.js';

/** On a phone the strip has one height, since any change would resize the board: a hint takes the lengths' place. */
export const helpSheet = sharedSheet(`
.game-help { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: center; gap: 0 var(--space-2);
  height: 52px; padding: 0 var(--space-2); border-top: 1px solid var(--line); }
.game-help > :is(ul, p) { grid-area: 1 / 1; }
.game-help > .button { grid-area: 1 / 2; min-height: 40px; padding: 0 var(--space-3); gap: var(--space-1); }
.game-help ul { display: flex; gap: var(--space-1); list-style: none; }
.game-help li { display: flex; flex: 1 1 0; align-items: center; justify-content: center; gap: var(--space-1);
  min-width: 0; height: 36px; border-radius: 8px; background: var(--sunken); font-size: var(--text-s);
  font-variant-numeric: tabular-nums; white-space: nowrap; }
.game-help .emblem { width: 12px; height: 12px; }
.game-help .badge { width: 20px; height: 20px; border-radius: 6px; }
.game-help .hint { font-size: inherit; }
.game-help .change { color: var(--bad); }
.game-help li > :empty { display: none; }
.game-help p { font-size: var(--text-xs); line-height: 1.25; }
.game-help .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

@media not all and (min-aspect-ratio: 11/10) {
  .game-help.advising ul, .game-help.previewing p { opacity: 0; }
  .game-help.crowded li { gap: 2px; font-size: var(--text-xs); }
}
@media (min-aspect-ratio: 11/10) {
  .game-help { height: auto; padding: var(--space-1) var(--space-2); }
  .game-help ul { display: grid; grid-template-columns: 1fr 1fr; }
  .game-help > p { grid-area: 2 / 1 / 3 / 3; }
  .game-help > p:not(:empty) { padding-top: var(--space-1); }
}
@media (min-aspect-ratio: 11/10) and (max-height: 559px) {
  .game-help > .button > span { position: absolute; opacity: 0; width: 1px; overflow: hidden; }
  .game-help > .button { position: relative; padding: 0 var(--space-2); }
  .game-help.crowded li { height: 24px; }
}
@media (min-aspect-ratio: 11/10) and (min-height: 560px) {
  .game-help { padding: var(--space-3) var(--space-4); }
  .game-help > p:not(:empty) { padding-top: var(--space-3); font-size: var(--text-s); line-height: 1.35; }
}`);

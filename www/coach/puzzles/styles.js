import { sharedSheet } from '../../board/dom.js';

export const puzzleSheet = sharedSheet(`
.puzzle-heading { display: flex; align-items: center; gap: var(--space-2); line-height: 1.2; }
.puzzle-heading > div { display: flex; flex: 1; flex-wrap: wrap; align-items: center; justify-content: space-between; }
.puzzle-heading .hint { width: 100%; font-size: var(--text-xs); }
.stars { display: flex; flex: none; }
.stars svg { display: block; width: 15px; height: 15px; fill: none; stroke: var(--line-strong); stroke-width: 1.5;
  stroke-linejoin: round; }
.stars .lit svg { fill: var(--accent); stroke: var(--accent); }
.exercise .moves { height: 40px; border: 1px solid var(--line); border-radius: var(--radius); overflow: hidden; }
.exercise .moves .button { min-height: 38px; }
.exercise .moves.waiting { display: none; }

.puzzle-summary { display: grid; gap: var(--space-3); }
.button.daily { justify-content: start; gap: var(--space-3); min-height: 56px; padding: 0 var(--space-3);
  text-align: start; }
.daily svg { color: var(--accent); }
.daily small { display: block; margin-top: 2px; color: var(--ink-soft); font-size: var(--text-xs); font-weight: 400; }
.tally i { display: block; height: 6px; margin-top: var(--space-1); border-radius: 3px;
  background: linear-gradient(90deg, var(--good) var(--share), var(--line) 0); }

.shelves { display: grid; gap: var(--space-2); }
.shelf { display: flex; align-items: center; gap: var(--space-2); }
.shelf .hint { margin-left: auto; }
.tiles { display: grid; grid-template-columns: repeat(auto-fill, minmax(var(--touch), 1fr)); gap: var(--space-1);
  margin-bottom: var(--space-3); }
.tiles button { position: relative; height: var(--touch); border: 1px solid var(--line); border-radius: 8px;
  background: var(--raised); font-size: var(--text-s); font-variant-numeric: tabular-nums; }
.tiles .solved { border-color: transparent; background: var(--good); color: var(--on-accent); }
.tiles [aria-current] { border: 2px solid var(--ink); font-weight: 700; }
.tiles svg { position: absolute; top: 2px; right: 2px; width: 12px; height: 12px; fill: none; stroke: currentColor;
  stroke-width: 3; }
@media (hover: hover) { .tiles button:hover { border-color: var(--line-strong); } }

@media (min-aspect-ratio: 11/10) and (max-height: 559px) {
  .puzzle-heading .badge, .exercise .moves .move-list { display: none; }
  .exercise .moves .steps { border: 0; }
}
@media (min-aspect-ratio: 11/10) and (min-height: 560px) {
  .puzzle-heading { gap: var(--space-3); }
  .puzzle-heading .hint { font-size: var(--text-s); }
  .exercise .moves { flex: 1 1 0; height: auto; min-height: 96px; }
  .exercise .puzzle-summary { margin-top: auto; }
  .exercise .puzzle-summary + .onward { margin-top: 0; }
}`);

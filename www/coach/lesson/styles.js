import { sharedSheet } from '../../board/dom.js';

export const lessonSheet = sharedSheet(`
.lesson-bar { display: flex; gap: 3px; }
.lesson-bar i { flex: 1; height: 5px; border-radius: 3px; background: var(--line); transition: background 0.3s; }
.lesson-bar .passed { background: var(--good); }
.lesson-bar .current { background: var(--accent); }
.chapter { display: flex; align-items: baseline; justify-content: space-between; gap: var(--space-2);
  line-height: 1.2; }
.chapter .hint { flex: none; font-size: var(--text-xs); font-variant-numeric: tabular-nums; }
@media (max-aspect-ratio: 1/1) and (min-height: 800px) { .chapter + .remark { font-size: var(--text-m); } }

.chapters { margin-top: auto; list-style: none; }
.chapters button { display: flex; align-items: center; gap: var(--space-2); width: 100%; min-height: 28px;
  padding: 0 var(--space-2); border-radius: 8px; color: var(--ink-soft); font-size: var(--text-s); text-align: start; }
.chapters b { width: 1ch; font-size: var(--text-xs); font-weight: 400; }
.chapters span { flex: 1; }
.chapters svg { display: block; width: 16px; height: 16px; fill: none; stroke: var(--good); stroke-width: 2.6;
  stroke-linecap: round; stroke-linejoin: round; }
.chapters [aria-current='true'] { background: var(--sunken); color: var(--ink); font-weight: 600; }
@media (hover: hover) { .chapters button:hover { background: var(--hover); } }
@media (max-height: 739px) { .exercise .chapters.roomy { display: none; } }
@media (min-aspect-ratio: 11/10) and (min-height: 740px) { .chapters + .onward { margin-top: 0; } }
`);

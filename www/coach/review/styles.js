import { sharedSheet } from '../../board/dom.js';
import { ROOMY } from '../analysis/styles.js';

export const reviewSheet = sharedSheet(`
  .review { display: flex; flex: 1; flex-direction: column; gap: var(--space-2); min-height: 0;
    padding: var(--space-2) var(--space-3); overflow-y: auto; scrollbar-width: thin; outline-offset: -2px }
  .review > * { flex: none }
  .review-offer { display: grid; gap: var(--space-2); margin: auto 0; text-align: center }

  .chance-graph { height: 68px; padding: 5px; margin: -3px -5px; border-radius: var(--radius); cursor: pointer;
    touch-action: pan-y; -webkit-user-select: none; user-select: none; outline-offset: -1px; forced-color-adjust: none }
  .chance-graph > div { position: relative; height: 100% }
  .chance-graph svg { display: block; width: 100%; height: 100%; border-radius: 6px; background: var(--sunken) }
  .chance-graph path { vector-effect: non-scaling-stroke }
  .chance-graph .even { stroke: #1d100866; stroke-dasharray: 3 3 }
  .chance-graph .curve { fill: none; stroke: #fff; stroke-width: 1.5; stroke-linejoin: round }
  .chance-graph b { position: absolute; inset: -3px auto; width: 2px; margin-left: -1px; border-radius: 1px;
    background: var(--ink) }
  .chance-graph i { position: absolute; width: 7px; height: 7px; translate: -50% -50%; border-radius: 50%;
    background: #cfe6ff; box-shadow: 0 0 0 1.5px #24150c }
  .chance-graph i.mistake { width: 8px; height: 8px; background: #ffc15e }
  .chance-graph i.blunder { width: 9px; height: 9px; background: #b3160c; box-shadow: 0 0 0 1.5px #fff }
  .chance-graph i.turning { outline: 1.5px solid #24150c; outline-offset: 3px }

  .review-progress, .review-verdict { display: flex; align-items: center; gap: var(--space-2); min-height: 56px }
  .review-progress label, .review-verdict p { display: grid; flex: 1; gap: 2px; min-width: 0; line-height: 1.25 }
  .review-progress progress { width: 100%; accent-color: var(--accent) }
  .review-verdict strong { color: var(--tone) }
  .review-verdict p span { color: var(--ink-soft); font-size: var(--text-xs) }
  .review-verdict .button { padding: 0 var(--space-3) }

  .review-results { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-2) }
  .review-tally { padding: var(--space-1) var(--space-2); border-radius: var(--radius); background: var(--sunken) }
  .review-tally table { width: 100%; border-spacing: 0; text-align: center; font-variant-numeric: tabular-nums }
  .review-tally th { color: var(--tone); white-space: nowrap }
  .review-tally td { min-width: 36px; height: 24px }
  .review-tally [scope=row] { width: 100%; max-width: 0; font-weight: 600 }
  .review-tally .named { display: flex }
  .review-tally .named span { overflow: hidden; text-overflow: ellipsis }
  .review-tally .hint { padding: var(--space-1) 0; font-size: var(--text-xs) }
  .review .emblem { width: 12px; height: 12px }
  .review-errors { position: relative; margin: 0 calc(-1 * var(--space-1)) }
  .review-errors > div { display: flex }
  .review-errors .icon { width: 30px; min-height: 32px; color: var(--accent); outline-offset: -2px }
  .review-errors .icon svg { width: 17px; height: 17px }
  .review-errors [value] { display: flex; flex: 1; align-items: center; gap: 6px; min-width: 0; height: 32px;
    padding: 0 var(--space-2); border-radius: 8px; outline-offset: -2px; white-space: nowrap; text-align: start }
  .review-errors strong { flex: none; min-width: 5.4em; color: var(--tone) }
  .review-errors span { flex: 1; font-size: var(--text-xs); overflow: hidden; text-overflow: ellipsis }
  .review-errors small { color: var(--ink-soft); font-variant-numeric: tabular-nums }
  .review-errors [aria-current] { background: var(--sunken); box-shadow: inset 0 0 0 1px var(--line-strong) }
  @media (hover: hover) { .review-errors button:hover { background: var(--hover) } }

  .retry { display: grid; flex: 1; gap: var(--space-2); align-content: center; min-height: 0; padding: var(--space-3);
    text-align: center }
  .retry strong { font: 700 var(--text-l) / 1.2 var(--font-title) }
  .retry span { color: var(--ink-soft) }
  .retry[data-state=right] strong { color: var(--good) }
  .retry[data-state=wrong] strong { color: var(--bad) }

  @media ${ROOMY} {
    .review { padding-top: var(--space-3) }
    .chance-graph { height: 124px }
    .review-verdict { min-height: 68px }
    .review > .review-results { display: flex; flex: 1; flex-direction: column; min-height: 190px }
    .review-errors { flex: 1; min-height: 0; overflow-y: auto; scrollbar-width: thin }
    .review-results > .button { flex: none; min-height: 36px }
  }
`);

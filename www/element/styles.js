import { sharedSheet } from '../board/dom.js';

export const elementSheet = sharedSheet(`
  :host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); min-width: 0; outline: 0 }
  :host([hidden]) { display: none !important }
  .game { all: initial; visibility: inherit; pointer-events: inherit; direction: ltr; display: flex;
    flex-direction: column; height: 100%; max-height: inherit; background: var(--quoridor-background, none);
    font: 500 14px/1.35 var(--quoridor-font, system-ui, sans-serif) }
  .board { flex: 1 1 auto }
  .notice { flex: none; margin: 8px; padding: 10px 14px; border-radius: 10px; border: 1px solid #d9897f;
    background: #fdeeea; color: #701a12; white-space: pre-line; overflow-wrap: anywhere }
  .controls { flex: none; align-self: center; display: flex; align-items: center; justify-content: center;
    max-width: calc(100% - 12px); margin-bottom: 6px; padding: 2px; border-radius: 22px; background: #33200f;
    color: #fdf1dc; box-shadow: inset 0 1px #fff2, 0 0 0 1px #fff1, 0 2px 5px #0004 }
  .controls button { min-width: 38px; height: 38px; border-radius: 19px; background: none; white-space: nowrap }
  .controls button:has(span) { padding: 0 12px }
  .controls span { overflow: hidden; text-overflow: ellipsis }
  .controls [aria-disabled=true] { color: #a08c77; cursor: default }
  @media (hover: hover) { .controls button:not([aria-disabled=true]):hover { background: #fff2 } }
  .controls :focus-visible { outline: 2px solid #8ec5ff; outline-offset: -2px }
  .controls input { width: 160px; min-width: 24px; height: 38px; margin: 0 4px; accent-color: #e9c48a }
  .ply { flex: none; padding: 0 4px; font-size: 12px; font-variant-numeric: tabular-nums; text-align: center }
`);

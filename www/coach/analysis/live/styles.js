import { sharedSheet } from '../../../board/dom.js';

/** For the app's page and for an embed's shadow root alike, so it leans on neither's tokens. */
export const liveSheet = sharedSheet(`
  .chance-bar { position: relative; display: flex; align-items: center; justify-content: space-between; height: 24px;
    padding: 0 10px; border-radius: 12px; overflow: hidden; background: var(--second); color: #1d1008;
    font-size: 13px; font-weight: 700; font-variant-numeric: tabular-nums; forced-color-adjust: none }
  .chance-bar i { position: absolute; inset: 0 auto 0 0; width: 50%; background: var(--first);
    box-shadow: 2px 0 #fff }
  .chance-bar span { position: relative }
  .chance-bar::after { content: ''; position: absolute; inset: 0; border-radius: inherit;
    box-shadow: inset 0 1px #fff6, inset 0 -2px 3px #0003 }
  .chance-bar.unknown { filter: grayscale(1); opacity: .3 }
  .no-chance { margin: 0; font-size: 12px; line-height: 1.25 }

  .best-lines { display: grid; grid-auto-columns: minmax(0, 1fr) }
  .best-lines button { display: flex; align-items: center; justify-content: start; gap: 6px; height: 32px;
    padding: 0 4px; border-radius: 8px; background: none; white-space: nowrap; overflow: hidden;
    outline-offset: -2px; font-variant-numeric: tabular-nums }
  .best-lines b { flex: none; min-width: 44px; height: 22px; padding: 0 6px; border-radius: 6px;
    background: var(--paint); color: #1d1008; font-size: 12px; line-height: 22px; text-align: center }
  .best-lines span { overflow: hidden; text-overflow: ellipsis; word-spacing: 2px }
  .best-lines [aria-disabled=true] { cursor: default }
  .best-lines [aria-disabled=true] b { background: #9c866833 }
  @media (hover: hover) { .best-lines [aria-disabled=false]:hover { background: #9c866833 } }
  @media (prefers-reduced-motion: no-preference) { .chance-bar i { transition: width .4s } }
`);

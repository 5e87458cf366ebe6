import { sharedSheet } from '../dom.js';
import { RESTYLABLE } from '../theme.js';

// The probes turn the host's custom properties into plain colours, and their transitions tell of a change.
const probes = RESTYLABLE.map((name) => `.probe[title=${name}] { color: var(--quoridor-${name}, transparent) }`);

export const boardSheet = sharedSheet(`
  * { box-sizing: border-box }
  [hidden] { display: none !important }
  svg { width: 1.25em; height: 1.25em; flex: none; fill: none; stroke: currentColor; stroke-width: 2.4;
    stroke-linecap: round; stroke-linejoin: round }
  button { font: inherit; color: inherit; border: 0; padding: 0; cursor: pointer; touch-action: manipulation;
    display: inline-flex; align-items: center; justify-content: center; gap: 6px }
  .probe { position: absolute; transition: color 1ms }
  ${probes.join('\n')}
  .unseen { position: absolute; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }

  .board { --night: #24150c; --cream: #fdf1dc; position: relative; min-height: 0; direction: ltr;
    container-type: inline-size; contain-intrinsic-inline-size: 480px; isolation: isolate;
    font: 500 14px/1.25 var(--quoridor-font, system-ui, sans-serif); color: var(--cream);
    -webkit-user-select: none; user-select: none; -webkit-tap-highlight-color: transparent }
  /* Its height when the host gives none. In a lower box it sticks out, and must not take the page's clicks. */
  .board::before { content: ''; display: block; pointer-events: none; height: min(148cqw, max(300px, 100svh - 72px)) }
  .board.crowded::before { height: min(156cqw, max(300px, 100svh - 72px)) }
  @container (min-width: 540px) {
    .board::before, .board.crowded::before { height: min(68cqw, max(300px, 100svh - 72px)) }
  }
  .board.still::before { height: 103cqw }
  .surface, canvas { position: absolute; inset: 0; width: 100%; height: 100%; outline: 0 }
  .interactive canvas { touch-action: none }
  .interactive .magnified canvas { touch-action: pinch-zoom }
  .surface.keyboard:focus::after { content: ''; position: absolute; left: calc(50% - var(--span) / 2 - 3px);
    top: calc(var(--centre) - var(--span) / 2 - 3px); width: calc(var(--span) + 6px);
    height: calc(var(--span) * 1.022 + 6px); border-radius: calc(var(--span) * .03); pointer-events: none;
    outline: 2px solid #1a73e8; box-shadow: inset 0 0 0 1px #fff }

  .plate, .bubble, .keys, .result, .confirm, .pass { position: absolute }
  .plate, .bubble, .keys, .result { pointer-events: none }
  .plate { display: grid; grid-template-columns: minmax(0, 1fr); align-content: center; gap: .1em; padding: 0 .65em;
    border-radius: .55em; overflow: hidden; white-space: nowrap; background: #2a190f;
    box-shadow: inset 0 1px 3px #000a, 0 1px #fff3; transition: background-color .2s, color .2s }
  .plate.wide { grid-template-columns: minmax(0, 1fr) auto; gap: 1em }
  .wide .note { flex: none; order: -1; margin-right: .6em }
  .wide .clock { margin-left: .6em }
  .plate.narrow { padding: 0 .4em }
  .plate.active { background: var(--paint); color: var(--ink);
    box-shadow: inset 0 1px #fff8, inset 0 -2px 3px #0003, 0 1px 3px #0009 }
  .plate > div, .fences, .goal { display: flex; align-items: center; gap: .4em }
  .name { font-weight: 700; overflow: hidden; text-overflow: ellipsis }
  .out .name { text-decoration: line-through }
  .note { flex: 1 1 0; min-width: 0; overflow: hidden; text-overflow: ellipsis; font-size: .8em; text-align: right }
  .timed .note, .out .goal, .clock:empty, .narrow.timed .fences svg { display: none }
  .narrow > div { gap: .25em }
  .narrow .note { font-size: .72em }
  .goal { margin: 0 -.1em; color: var(--paint) }
  .goal svg { width: 1em; height: 1em; stroke-width: 3.4 }
  .fences { gap: .2em }
  .fences svg { stroke-width: 4; stroke-linecap: butt; width: 1.1em; height: 1.1em; opacity: .8 }
  .count, .clock { font-variant-numeric: tabular-nums; font-weight: 600 }
  .clock { margin-left: auto; font-weight: 700 }
  .clock.low { background: #b3261e; color: #fff; padding: 0 .25em; border-radius: .3em }
  .emblem { flex: none; width: .8em; height: .8em; background: var(--paint) }
  [data-side=south] .emblem { border-radius: 50% }
  [data-side=west] .emblem { clip-path: inset(6%) }
  [data-side=north] .emblem { clip-path: polygon(50% 0, 100% 95%, 0 95%) }
  [data-side=east] .emblem { clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%) }
  [data-side=''] .emblem { display: none }
  .active .emblem { background: currentColor }
  .active .goal { color: inherit }
  .thinking::after { content: ''; position: absolute; left: 0; bottom: 0; width: 35%; height: 3px; border-radius: 2px;
    background: currentColor; animation: think .9s ease-in-out infinite alternate }
  @keyframes think { to { transform: translateX(186%) } }

  .bubble, .keys, .result, .pass { width: max-content; background: var(--night); text-align: center;
    box-shadow: 0 0 0 1px #fff3, 0 4px 14px #0007 }
  .bubble { left: 0; top: 0; max-width: min(280px, 100% - 8px); padding: 6px 12px; border-radius: 10px;
    overflow-wrap: anywhere }
  .bubble.refused { background: #a8231b; color: #fff }
  .keys, .result, .pass { left: 50%; top: var(--centre); translate: -50% -50% }
  .keys { display: none; top: calc(var(--centre) + var(--span) * .5 + 8px); max-width: 96%; padding: 1px 10px;
    border-radius: 8px; font-size: 12px }
  .keyboard:focus ~ * .keys:not(:empty) { display: block }
  .result { display: grid; justify-items: center; gap: 2px; max-width: calc(var(--span) * .9); padding: .8em 1.8em;
    border-radius: 1em; font-size: clamp(13px, var(--span) / 34, 18px); overflow-wrap: anywhere;
    box-shadow: 0 0 0 2px var(--paint), 0 10px 30px #0009; animation: arrive .35s .3s backwards }
  .result strong { font-size: 1.5em; font-weight: 750; max-height: 3.75em; overflow: hidden }
  .result .emblem { font-size: 1.4em }
  .result.slim { display: flex; align-items: center; gap: .6em; top: calc(var(--centre) + var(--span) * .5 + 4px);
    padding: 2px 12px; font-size: 12px; white-space: nowrap; box-shadow: 0 0 0 1.5px var(--paint); animation: none }
  .result.slim > * { font-size: 1em; overflow: hidden; text-overflow: ellipsis }
  .result:not(.slim) { pointer-events: auto; cursor: pointer }
  @keyframes arrive { from { opacity: 0; scale: .85 } }
  .pass { min-height: 44px; padding: 0 20px; border-radius: 22px; font-weight: 700 }
  .confirm { display: flex; flex-wrap: wrap; gap: 4px; padding: 3px; border-radius: 7px; background: var(--night);
    align-content: center; justify-content: center; font-size: 18px }
  .confirm button { flex: 1 1 36px; height: min(100%, 56px); max-width: 120px; border-radius: 8px; background: #4d3526 }
  .confirm [name=place] { flex-grow: 2; max-width: 160px; background: #7fdc8b; color: var(--night) }
  .confirm.refused [name=place] { opacity: .3 }
  @media (prefers-reduced-motion: reduce) { *, ::after { animation: none !important } .plate { transition: none } }
  @media (forced-colors: active) { .board { forced-color-adjust: none } }
`);

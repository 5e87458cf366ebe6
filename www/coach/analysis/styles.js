import { sharedSheet } from '../../board/dom.js';

/** Where the panel has room for every pane at once. */
export const ROOMY = '(min-aspect-ratio: 11/10) and (min-height: 640px)';

export const analysisSheet = sharedSheet(`
  .activity .desk-body { padding: 0; gap: 0; overflow: hidden; container-type: inline-size }
  .desk, .desk-aside { --inaccuracy: #1f62ad; --mistake: #955400; --blunder: var(--bad);
    display: flex; flex: 1; flex-direction: column; min-height: 0; font-size: var(--text-s); outline: 0 }
  [data-theme=dark] :is(.desk, .desk-aside) { --inaccuracy: #8ec5ff; --mistake: #ffc15e }
  .desk [data-mark='?!'], .desk .inaccuracy { --tone: var(--inaccuracy) }
  .desk [data-mark='?'], .desk .mistake { --tone: var(--mistake) }
  .desk [data-mark='??'], .desk .blunder { --tone: var(--blunder) }
  .desk [data-mark^='!'] { --tone: var(--good) }
  .named { display: inline-flex; align-items: center; gap: var(--space-2); min-width: 0 }

  .desk-tabs { display: flex; flex: none; border-bottom: 1px solid var(--line) }
  .desk-tabs .button { flex: 1 1 auto; min-height: 36px; padding: 0 2px; border: 0; border-radius: 0;
    color: var(--ink-soft); outline-offset: -2px }
  .desk-tabs [aria-pressed=true] { color: var(--accent); box-shadow: inset 0 -2px var(--accent) }
  .desk-gauge { display: flex; flex: none; align-items: center; gap: var(--space-2);
    padding: var(--space-2) var(--space-3) 0 }
  .desk-gauge > :not(input) { flex: 1 }
  .desk-gauge .no-chance { color: var(--ink-soft) }
  .desk-lines { flex: 1; min-height: 0; padding: var(--space-1) var(--space-2) 0; overflow-y: auto }
  .desk-lines .hint { height: 18px; padding: 0 var(--space-1); font-size: var(--text-xs); white-space: nowrap;
    overflow: hidden; text-overflow: ellipsis }
  .desk-lines .desk-off { display: grid; place-items: center; height: 96px; font-size: inherit; white-space: normal }
  .desk-lines .best-lines span { color: var(--ink-soft) }

  .move-tree { position: relative; flex: 1; min-height: 0; padding: var(--space-1) var(--space-2); overflow-y: auto;
    scrollbar-width: thin; scrollbar-color: var(--line) transparent; font-variant-numeric: tabular-nums }
  .move-tree > .hint { display: grid; place-items: center; height: 100%; padding: 0 var(--space-4); text-align: center }
  .move-tree .round { display: grid; grid-template-columns: 28px repeat(var(--players), minmax(0, 1fr));
    align-items: center; text-align: center }
  .move-tree small { color: var(--ink-soft); font-size: var(--text-xs); font-weight: 400 }
  .move-tree button { height: 30px; border-radius: 8px; color: var(--tone); font-weight: 500; white-space: nowrap;
    outline-offset: -2px }
  .move-tree .fence { color: var(--tone, var(--accent)); font-weight: 700 }
  .move-tree .asides { margin: 2px 0; padding: var(--space-1) var(--space-2); border-radius: 8px;
    background: var(--sunken) }
  .move-tree q { quotes: none; color: var(--ink-soft); white-space: pre-line; overflow-wrap: anywhere }
  .variation { padding-left: 2px; border-left: 2px solid var(--line-strong); margin: 2px 0 }
  .variation .variation { margin-left: var(--space-1) }
  .variation button { height: 26px; padding: 0 var(--space-1); min-width: 26px }
  .variation q { margin: 0 var(--space-1) }
  @media (hover: hover) { .move-tree button:not([aria-current]):hover { background: var(--hover) } }
  .move-tree button[aria-current] { background: var(--accent); color: var(--on-accent) }
  .move-tree [aria-current] small { color: inherit }

  .desk-notes { display: flex; flex: 1; flex-direction: column; gap: var(--space-1); min-height: 0;
    padding: var(--space-1) var(--space-2) var(--space-2) }
  .desk-notes > div { display: flex }
  .desk-notes .button { flex: 1 1 0; width: auto; min-width: 0; min-height: 36px; padding: 0; color: var(--tone);
    font-weight: 800 }
  .desk-notes .button svg { width: 18px; height: 18px }
  .desk-notes [aria-pressed=true] { background: var(--tone); color: var(--surface) }
  .desk-notes textarea { flex: 1; padding: var(--space-2); font-family: var(--font); line-height: 1.3 }

  .desk-foot { display: flex; flex: none; border-top: 1px solid var(--line) }
  .desk-foot .steps { flex: 4 }
  .desk-foot .steps .button { flex: 1; width: auto }
  .desk-tools { display: flex; flex: 1 }
  .desk-tools .tool { flex: 1 1 auto; gap: 0; padding: 0 var(--space-1) }

  .aside-board { position: absolute; inset: 0; outline: 0 }
  .desk-aside > .row { flex: none; padding: var(--space-2); border-top: 1px solid var(--line) }
  .desk-aside > .row .button { min-height: 40px; padding: 0 var(--space-2) }
  .editor-verdict { display: flex; flex: none; align-items: center; min-height: 52px; padding: 0 var(--space-3);
    border-bottom: 1px solid var(--line) }
  .editor-verdict .button { width: min-content; padding-right: 0 }
  .editor-verdict p { flex: 1; line-height: 1.25; font-size: var(--text-xs) }
  .editor-verdict:has(.problem) { background: color-mix(in srgb, var(--bad) 8%, transparent) }
  .editor-form { display: grid; flex: 1; gap: var(--space-2); align-content: start; min-height: 0;
    padding: var(--space-2) var(--space-3); overflow-y: auto; scrollbar-width: thin }
  .editor-form .field > select { flex-basis: calc(50% - 4px) }
  .editor-form .button { padding: 0 var(--space-2) }
  .editor-form input { font-family: var(--font-code); font-size: var(--text-xs) }
  .editor-player { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: var(--space-2) }
  .editor-player .button[aria-pressed=true] { border-color: var(--accent); box-shadow: inset 0 0 0 1px var(--accent) }
  @media (pointer: coarse) { .editor-form input { font-size: var(--text-m) } }

  .shelf { list-style: none; margin: var(--space-2) calc(-1 * var(--space-2)) 0 }
  .shelf li { display: flex; align-items: center }
  .shelf .entry { flex: 1; flex-direction: column; align-items: stretch; justify-content: center; gap: 2px;
    min-width: 0; min-height: 52px }
  .shelf small { color: var(--ink-soft); font-size: var(--text-xs) }

  @media (max-height: 480px) and (min-width: 561px) { .analyses .entries { grid-template-columns: 1fr 1fr } }
  @media not all and (min-aspect-ratio: 11/10) { .in-activity .side:has(.desk) { height: clamp(36vh, 320px, 44vh) } }
  @media not all and ${ROOMY} { .desk-tools .tool:not(:last-child) { display: none } }
  @media ${ROOMY} {
    .desk-tabs .button { flex-basis: 0; min-height: 40px }
    .desk-gauge { padding-top: var(--space-3) }
    .desk-lines { flex: none; padding-bottom: var(--space-1); border-bottom: 1px solid var(--line) }
    .desk-notes { flex: none; padding-top: 2px; gap: 2px; border-top: 1px solid var(--line) }
    .desk-notes .button, .desk-foot .steps .button { min-height: 34px }
    .desk-notes textarea { flex: none; height: 44px; padding: 3px var(--space-2) }
    .desk-foot { flex-direction: column; padding: var(--space-1) }
    .desk-tools .tool { height: 48px; gap: 2px }
    .editor-verdict { min-height: 84px }
    .editor-verdict p { font-size: var(--text-s) }
  }
`);

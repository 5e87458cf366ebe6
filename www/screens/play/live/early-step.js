/** A step that is chosen while a rival thinks, and made the moment that the turn comes if it is still legal. */

/** @type {(a: string, b: string) => number} */
const stepsApart = (a, b) => Math.abs(a.charCodeAt(0) - b.charCodeAt(0)) + Math.abs(Number(a[1]) - Number(b[1]));
/** A jump or a side-step. */
const FURTHEST = 2;

/** @type {(live: import('./live.js').Live, signal: AbortSignal) => void} */
export function allowEarlySteps({ page, session, appBoard }, signal) {
  const { controller, board } = appBoard;
  /** @type {{ from: string, to: string, ply: number } | null} */
  let step = null;

  /** @param {string} to The same square again, or any that is out of reach, calls it off. */
  function choose(to) {
    const from = session.player && controller.view.players[session.player - 1].pawn;
    // Whoever confirms every move wants none made unseen.
    const isWanted =
      from && from !== to && to !== step?.to && stepsApart(from, to) <= FURTHEST && !page.settings.confirmMoves;
    step = isWanted && session.game?.status === 'playing' ? { from, to, ply: controller.status.ply } : null;
    page.redraw();
  }

  function follow() {
    const chosen = step;
    if (!chosen || session.pending) return;
    const isStale = session.game?.status !== 'playing' || controller.status.ply < chosen.ply;
    if (!isStale && !controller.canMove) return;
    step = null;
    if (!isStale && !controller.refusal(chosen.to)) page.run(() => controller.play(chosen.to));
  }

  board.addEventListener('early', (event) => choose(Object(event).detail.square), { signal });
  session.addEventListener('change', follow, { signal });
  appBoard.overlay = () => {
    const ink = { player: session.player ?? undefined };
    return step ? { squares: [{ ...ink, at: step.to }], arrows: [{ ...ink, from: step.from, to: step.to }] } : {};
  };
}

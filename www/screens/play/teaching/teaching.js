/** What a newcomer is told in a game against the computer: when to place a fence, and why a game was lost. */

import { codesOf } from '../../../game/seats.js';
import { moveMark } from '../../../views/marks.js';
import { duelOf, labelsOf } from '../../../game/players.js';
import { HAND_STYLES, pointingHand } from '../../../views/pointing-hand.js';
import { button, iconButton } from '../../../ui/controls.js';
import { ICONS } from '../../../ui/icons.js';
import { h } from '../../../ui/view.js';
import { explainLoss, raceWarning } from './race.js';

/** @typedef {{ topic: 'race' | 'loss', words: () => string, fence?: string, ply?: number }} Point */

const STYLES = new URL('./teaching.css', import.meta.url);

/** @type {(play: import('../play.js').Play) => Promise<import('../play.js').Aid>} */
export default async function teach(play) {
  const { page, appBoard, values } = play;
  const { controller } = appBoard;
  await page.prepare({ words: ['teaching'], styles: [STYLES, HAND_STYLES] });
  /** @type {{ moment: string, point: Point | null }} Working a point out walks the whole race. */
  let last = { moment: '', point: null };

  function currentPoint() {
    const { key, view, status, seats, canMove } = controller;
    const taught = values.taught.read();
    const moment = JSON.stringify([key, view.node, view.position, status, seats, canMove, taught]);
    if (moment !== last.moment) last = { moment, point: pointToMake(play, taught) };
    return last.point;
  }

  /** @param {number} ply */
  function tryAgain(ply) {
    const { seats, names, startPosition: position, history, clocks } = controller;
    const clock = clocks && play.wasm.parseClock(clocks.control);
    controller.newGame({
      seats: codesOf(seats),
      names,
      position,
      record: history.slice(0, ply).join(' '),
      clock,
      junior: appBoard.junior,
    });
  }

  /** @param {Point} point */
  const note = ({ topic, words, ply, fence }) => [
    h('div', { class: 'teaching', 'data-topic': topic },
      h('p', {}, words()),
      iconButton(ICONS.close, page.t('teach.dismiss'), () => values.taught.update({ [topic]: true })),
      ply !== undefined && button(page.t('teach.retry'), () => tryAgain(ply), { icon: ICONS.undo }),
    ),
    fence && pointingHand(page, appBoard, fence),
  ];

  /** A fence of their own shows that they can place one, and a win with one that they know when. */
  function noteProgress() {
    const duel = duelOf(controller.seats);
    const taught = values.taught.read();
    if (!duel || (taught.race && taught.loss)) return;
    if (!controller.view.fences.some(({ player }) => player === duel.you)) return;
    values.taught.update({ race: true, loss: taught.loss || controller.result?.winner === duel.you });
  }

  controller.addEventListener('move', noteProgress);
  noteProgress();
  return {
    view() {
      const point = currentPoint();
      return h('div', { role: 'status' }, point && note(point));
    },
    overlay() {
      const fence = currentPoint()?.fence;
      return fence ? moveMark(controller.view, fence) : null;
    },
  };
}

/**
 * @param {import('../play.js').Play} play
 * @param {{ race: boolean, loss: boolean }} taught
 * @returns {Point | null}
 */
function pointToMake({ page, wasm, appBoard: { controller } }, taught) {
  const { seats, result, view, canMove, startPosition: position, history: moves } = controller;
  const duel = duelOf(seats);
  if (!duel) return null;
  const name = () => labelsOf(page.t, controller)[duel.rival - 1];
  /** @param {number} count */
  const steps = (count) => page.t('teach.steps', { count });

  const warning = !taught.race && canMove && raceWarning(wasm, view);
  if (warning) {
    const { yours, theirs, fence } = warning;
    return { topic: 'race', fence, words: () => page.t('teach.race', { name: name(), theirs: steps(theirs), yours }) };
  }
  const isLost = !taught.loss && result?.winner === duel.rival;
  const loss = isLost && explainLoss(wasm, { position, moves, you: duel.you, reason: result.reason });
  if (!loss) return null;
  const words = () => {
    const after = page.t(loss.fenceless ? 'loss.no-fence' : 'loss.stayed-behind');
    return page.t(`loss.${loss.cause}`, { name: name(), turn: loss.turn, steps: steps(loss.added), after });
  };
  return { topic: 'loss', ply: loss.ply, words };
}

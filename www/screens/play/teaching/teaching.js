/** What a newcomer is told in a game against the computer: when to place a fence, and why a game was lost. */

import { codesOf } from '../../../game/seats.js';
import { moveMark } from '../../../views/marks.js';
import { duelOf, labelsOf } from '../../../game/players.js';
import { HAND_STYLES, pointingHand } from '../../../views/pointing-hand.js';
import { button, iconButton, setButtonText, setShown } from '../../../ui/controls.js';
import { h, setLabel, setText } from '../../../ui/dom.js';
import { ICONS } from '../../../ui/icons.js';
import { explainLoss, raceWarning } from './race.js';

/** @typedef {{ topic: 'race' | 'loss', words: () => string, fence?: string, ply?: number }} Point */

const STYLES = new URL('./teaching.css', import.meta.url);

/** @param {import('../play.js').Play} play */
export default async function teach(play) {
  await play.page.prepare({ words: ['teaching'], styles: [STYLES, HAND_STYLES] });
  const { page, appBoard, game, values, extras } = play;
  const { controller, board } = appBoard;
  const pointAt = pointingHand(appBoard);
  const sentence = h('p');
  const retry = button('', () => page.run(tryAgain), { icon: ICONS.undo });
  const dismiss = iconButton(ICONS.close, '', () => {
    if (point) values.taught.update({ [point.topic]: true });
    show();
  });
  const note = h('div', { class: 'teaching' }, sentence, dismiss, retry);
  extras.prepend(h('div', { role: 'status' }, note));
  /** @type {Point | null} */
  let point = null;
  /** What `point` was worked out for. */
  let moment = '';

  function tryAgain() {
    const { seats, names, startPosition: position, history, clocks } = controller;
    const clock = clocks && { base: clocks.base, increment: clocks.increment };
    const record = history.slice(0, point?.ply).join(' ');
    game.newGame({ seats: codesOf(seats), names, position, record, clock }, appBoard.junior);
  }

  function show() {
    const { view, status, seats, canMove } = controller;
    const taught = values.taught.read();
    const now = JSON.stringify([game.entry?.id, view.node, view.position, status, seats, canMove, taught]);
    const drawn = point?.fence;
    if (now !== moment) [moment, point] = [now, game.entry && pointToMake(play, taught)];
    setShown(note, point !== null, appBoard.element);
    note.dataset.topic = point?.topic;
    retry.hidden = point?.ply === undefined;
    setText(sentence, point?.words() ?? '');
    setButtonText(retry, page.t('teach.retry'));
    setLabel(dismiss, page.t('teach.dismiss'));
    pointAt(point?.fence ?? null);
    // With the routes on, the board's drawings are theirs.
    if (page.settings.gameHelp || !(point?.fence ?? drawn)) return;
    board.overlay = point?.fence ? moveMark(view, point.fence) : {};
  }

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
  appBoard.watch(show);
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

/** The lesson for a child who cannot read: a hand shows each move, and the chapters follow by themselves. */

import { playSound } from '../../board/sound.js';
import { editionTag } from '../../game/records.js';
import { codesOf, PERSON } from '../../game/seats.js';
import { challenge } from '../../page/screen.js';
import { moveMark } from '../../views/marks.js';
import { pointingHand } from '../../views/pointing-hand.js';
import { portrait } from '../../views/portrait.js';
import { delay } from '../../ui/delay.js';
import { button, setButtonText } from '../../ui/controls.js';
import { h, icon, setText } from '../../ui/dom.js';
import { ICONS } from '../../ui/icons.js';
import { CHAPTERS } from './chapters.js';

const TAUGHT = CHAPTERS.filter(({ name }) => ['walk', 'fence', 'jump', 'side-step'].includes(name));
const [REPLY_TIME, PRAISE_TIME] = [700, 1800];

/**
 * @param {import('../../page/screen.js').CommonTools} tools
 * @param {import('../../page/exercise.js').Exercise} exercise
 */
export function juniorLesson({ page, navigation }, { appBoard, panel, signal, passFocus }) {
  const { controller, board } = appBoard;
  const stars = TAUGHT.map(() => icon(ICONS.star));
  const caption = h('p', { role: 'status' });
  const play = button('', () => navigation.go(challenge(1, true)), { icon: ICONS.play, kind: 'primary' });
  play.prepend(portrait(1));
  const pointAt = pointingHand(appBoard, signal);
  /** The chapter whose sentence is there for a grown-up to read out. */
  let topic = TAUGHT[0].name;

  function show() {
    setText(caption, page.t(`junior.${topic}`));
    play.hidden = topic !== 'end';
    setButtonText(play, page.t('play'));
  }

  /** @type {(position: string, moves: string[]) => void} */
  function setUp(position, moves) {
    const names = [page.t('you'), page.t('rival')];
    controller.newGame({ seats: codesOf([PERSON, PERSON]), names, position, record: moves.join(' ') });
    for (const [name, value] of Object.entries(editionTag(true))) controller.study.setTag(name, value ?? null);
  }

  /**
   * Shows a move, and waits for any.
   * @param {string} shown
   * @returns {Promise<string>}
   */
  async function ask(shown) {
    controller.resume();
    board.overlay = moveMark(controller.view, shown);
    pointAt(shown);
    passFocus(appBoard.element);
    const event = await new Promise((resolve) => controller.addEventListener('move', resolve, { once: true, signal }));
    controller.pause();
    board.overlay = {};
    pointAt(null);
    return event.detail.move;
  }

  /** @param {import('./chapters.js').Chapter} chapter */
  async function teach({ position, tasks }) {
    setUp(position, []);
    for (const { shown = '', answers, reply } of tasks) {
      const before = controller.history;
      while (!answers.includes(await ask(shown))) {
        await delay(REPLY_TIME, signal);
        setUp(position, before);
      }
      if (!reply) continue;
      await delay(REPLY_TIME, signal);
      controller.play(reply);
    }
  }

  async function run() {
    for (const [index, chapter] of TAUGHT.entries()) {
      topic = chapter.name;
      show();
      await teach(chapter);
      stars[index].classList.add('earned');
      if (!board.muted && !controller.result) playSound('won', 300);
      await delay(PRAISE_TIME, signal);
    }
    topic = 'end';
    show();
    passFocus(play);
  }

  return {
    address: { name: 'lesson', edition: 'junior' },
    start() {
      panel.append(h('div', { class: 'junior-lesson' }, h('div', {}, ...stars), caption, play));
      page.watch(show, signal);
      run().catch((error) => signal.aborted || page.report(error));
    },
  };
}

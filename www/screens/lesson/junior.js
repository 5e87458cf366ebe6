/** The lesson for a child who cannot read: a hand shows each move, and the chapters follow by themselves. */

import { playSound } from '../../board/sound.js';
import { codesOf, PERSON } from '../../game/seats.js';
import { challenge } from '../../page/screen.js';
import { moveMark } from '../../views/marks.js';
import { pointingHand } from '../../views/pointing-hand.js';
import { portrait } from '../../views/portrait.js';
import { delay } from '../../ui/delay.js';
import { button } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';
import { h, icon } from '../../ui/view.js';
import { CHAPTERS } from '../../progress/chapters.js';

const TAUGHT = CHAPTERS.filter(({ name }) => ['walk', 'fence', 'jump', 'side-step'].includes(name));
const [REPLY_TIME, PRAISE_TIME] = [700, 1800];

/**
 * @param {import('../../page/screen.js').CommonTools} tools
 * @param {import('../../page/exercise.js').Exercise} exercise
 */
export function juniorLesson({ page, navigation }, { appBoard, signal, passFocus }) {
  const { controller, board } = appBoard;
  let stars = 0;
  /** The move that is being asked for. */
  let pointed = '';
  /** The chapter whose sentence is there for a grown-up to read out. */
  let topic = TAUGHT[0].name;

  /** @type {(position: string, moves: string[]) => void} */
  function setUp(position, moves) {
    const names = [page.t('you'), page.t('rival')];
    controller.newGame({ seats: codesOf([PERSON, PERSON]), names, position, record: moves.join(' '), junior: true });
  }

  /**
   * Shows a move, and waits for any.
   * @param {string} shown
   * @returns {Promise<string>}
   */
  async function ask(shown) {
    controller.resume();
    pointed = shown;
    passFocus('board');
    const event = await new Promise((resolve) => controller.addEventListener('move', resolve, { once: true, signal }));
    controller.pause();
    pointed = '';
    page.redraw();
    return event.detail.move;
  }

  /** @param {import('../../progress/chapters.js').Chapter} chapter */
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
    for (const chapter of TAUGHT) {
      topic = chapter.name;
      await teach(chapter);
      stars++;
      page.redraw();
      if (!board.muted && !controller.result) playSound('won', 300);
      await delay(PRAISE_TIME, signal);
    }
    topic = 'end';
    passFocus('button');
  }

  return {
    start() {
      appBoard.overlay = () => (pointed ? moveMark(controller.view, pointed) : {});
      run().catch((error) => signal.aborted || page.report(error));
    },
    panel() {
      const { t } = page;
      const play = button(t('play'), () => navigation.go(challenge(1, true)), {
        picture: portrait(1),
        kind: 'primary',
      });
      return h('div', { class: 'junior-lesson' },
        h('div', {}, TAUGHT.map((_, index) => icon(ICONS.star, index < stars && 'earned'))),
        h('p', { role: 'status' }, t(`junior.${topic}`)),
        topic === 'end' && play,
        pointed && pointingHand(page, appBoard, pointed),
      );
    },
  };
}

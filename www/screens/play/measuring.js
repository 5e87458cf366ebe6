/** Reviews a game that has just ended, behind the result, so that its accuracy is there without being asked for. */

import { isWorthStudy, reviewEntry } from '../../progress/your-games.js';

export class Measuring {
  #tools;
  /** @type {AbortController | null} */
  #work = null;

  /** @param {Pick<import('./play.js').Tools, 'page' | 'games'>} tools */
  constructor(tools) {
    this.#tools = tools;
  }

  get busy() {
    return this.#work !== null;
  }

  /** @param {import('../../store/entry.js').Entry | null} entry Nobody asked for it, so nobody is told if it fails. */
  async start(entry) {
    const { page, games } = this.#tools;
    if (!entry || entry.summary.reviewed || !isWorthStudy(entry.summary)) return;
    this.stop();
    const work = (this.#work = new AbortController());
    const reviewing = import('../../engine/review-team.js').then(({ ReviewTeam }) => {
      const team = new ReviewTeam({ spareCores: 1, onFault: () => {} });
      return reviewEntry(games, entry.summary, { team, signal: work.signal }).finally(() => team.dispose());
    });
    page.redraw();
    await reviewing.catch(() => {});
    if (this.#work === work) this.#work = null;
    page.redraw();
  }

  stop() {
    this.#work?.abort();
    this.#work = null;
  }
}

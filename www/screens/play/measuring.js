/** Reviews a game behind the scenes, so that its accuracy is there with the result and without being asked for. */

import { duelOf } from '../../game/players.js';
import { isWorthStudy, reviewEntry, SHORTEST_GAME } from '../../progress/your-games.js';
import { playedIn } from '../../store/entry.js';

/** @import { JudgedMove } from '../../engine/protocol.js' */
/** @import { ReviewTeam } from '../../engine/review-team.js' */

export class Measuring {
  /** Whether a finished game is being reviewed. */
  busy = false;
  #tools;
  #work = new AbortController();
  /** The verdicts so far, and the game that they are about. Nothing shows them before its end. */
  #early = { position: '', judged: /** @type {JudgedMove[]} */ ([]) };
  /** @type {Promise<ReviewTeam> | undefined} */
  #team;

  /** @param {Pick<import('./play.js').Tools, 'page' | 'games'>} tools */
  constructor(tools) {
    this.#tools = tools;
  }

  /**
   * Judges the moves of a game against the computer while its person thinks, on a core that would be idle.
   * @param {import('../../game/controller.js').Controller} controller
   */
  async keepUp(controller) {
    const { startPosition: position, history: moves, seats, canMove } = controller;
    const { signal } = this.#renew();
    if (!duelOf(seats) || !canMove || moves.length < SHORTEST_GAME || navigator.hardwareConcurrency < 2) return;
    const judged = this.#knownOf(position, moves);
    this.#early = { position, judged };
    try {
      const team = await this.#gather();
      while (judged.length < moves.length) {
        judged.push(await team.judgeLast({ position, moves: moves.slice(0, judged.length + 1) }, signal));
      }
    } catch {
      // Whatever is left is judged at the end.
    }
  }

  /** @param {import('../../store/entry.js').Entry | null} entry Nobody asked for it, so nobody is told if it fails. */
  async start(entry) {
    const { page, games } = this.#tools;
    if (!entry || entry.summary.reviewed || !isWorthStudy(entry.summary)) return;
    const { signal } = this.#renew();
    const { position, moves } = playedIn(entry.summary);
    const known = this.#knownOf(position, moves);
    this.busy = true;
    page.redraw();
    await this.#gather().then((team) => reviewEntry(games, entry.summary, { team, signal, known })).catch(() => {});
    if (!signal.aborted) this.stop();
    page.redraw();
  }

  /** Also lets the workers go. */
  stop() {
    this.#renew();
    this.#team?.then((team) => team.dispose(), () => {});
    this.#team = undefined;
  }

  #renew() {
    this.#work.abort();
    this.busy = false;
    return (this.#work = new AbortController());
  }

  #gather() {
    return (this.#team ??= import('../../engine/review-team.js').then(
      ({ ReviewTeam }) => new ReviewTeam({ spareCores: 1, onFault: () => {} }),
    ));
  }

  /** @type {(position: string, moves: string[]) => JudgedMove[]} Those up to where the game has gone another way. */
  #knownOf(position, moves) {
    const judged = position === this.#early.position ? this.#early.judged : [];
    const parting = judged.findIndex(({ move }, ply) => move !== moves[ply]);
    return judged.slice(0, parting < 0 ? undefined : parting);
  }
}

/** What the app's tabs tell each other: each revision of a game, and which tab runs a game's clocks and computers. */

/**
 * @typedef {{ type: 'saved', saved: import('./entry.js').Saved } | { type: 'running' | 'who-runs', id: string }}
 *   Message
 */

/** A tab that closes or crashes says nothing, so those that wait for it ask this often whether it is still there. */
const ASK_EVERY_MS = 700;

export class Tabs {
  #channel;

  constructor() {
    try {
      this.#channel = new BroadcastChannel('quoridor');
    } catch {
      // Firefox refuses it where it refuses storage. Then tabs share nothing, and have nothing to tell.
    }
  }

  /** @param {Message} message */
  tell(message) {
    this.#channel?.postMessage(message);
  }

  /** @type {(hear: (message: Message) => void, signal?: AbortSignal) => void} */
  listen(hear, signal) {
    this.#channel?.addEventListener('message', ({ data }) => hear(Object(data)), { signal });
  }
}

/** Of the tabs that show one game, the one last used runs it. When that one goes, another takes over. */
export class Runner {
  /** Whether this tab runs the game. */
  runs = false;
  #tabs;
  #id;
  #changed;
  #answered = true;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * Takes the game from any other tab.
   * @param {Tabs} tabs
   * @param {string} id
   * @param {() => void} changed Called when `runs` changes from then on.
   * @param {AbortSignal} signal
   */
  constructor(tabs, id, changed, signal) {
    this.#tabs = tabs;
    this.#id = id;
    this.#changed = () => {};
    this.takeOver();
    this.#changed = changed;
    tabs.listen((message) => 'id' in message && message.id === id && this.#hear(message.type), signal);
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  takeOver() {
    if (this.runs) return;
    clearTimeout(this.#timer);
    this.runs = true;
    this.#tabs.tell({ type: 'running', id: this.#id });
    this.#changed();
  }

  /** @param {'running' | 'who-runs'} type */
  #hear(type) {
    if (type === 'who-runs') {
      if (this.runs) this.#tabs.tell({ type: 'running', id: this.#id });
      return;
    }
    this.#answered = true;
    if (!this.runs) return;
    this.runs = false;
    this.#changed();
    // Not at once: the other tab's answer could cross this one's taking over again.
    this.#askLater();
  }

  #ask() {
    if (!this.#answered) return this.takeOver();
    this.#answered = false;
    this.#tabs.tell({ type: 'who-runs', id: this.#id });
    return this.#askLater();
  }

  #askLater() {
    // Two tabs that take over at once both give way; the lot lets one of them be first the next time.
    this.#timer = setTimeout(() => this.#ask(), ASK_EVERY_MS * (1 + Math.random() / 2));
  }
}

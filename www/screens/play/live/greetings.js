/** The few things that players can say to one another. There is no other chat. */

import { commandButtons } from '../../../page/commands.js';
import { nameOf } from '../../../page/online/describe.js';
import { closeDialog } from '../../../ui/dialog.js';
import { h } from '../../../ui/view.js';

/** @import { Live } from './live.js' */

/** @type {import('../../../wasm/quoridor-web.js').Greeting[]} */
const GREETINGS = ['say-hello', 'say-good-luck', 'say-well-played', 'say-thanks'];

/** @param {Live} live */
export function chooseGreeting({ page, session }) {
  const commands = GREETINGS.map((greeting) => ({
    label: greeting,
    run: () => (closeDialog(), session.act(greeting)),
  }));
  page.dialog('brief', () => ({
    title: page.t('live.greet'),
    body: h('div', { class: 'fields' }, commandButtons(page.t, commands)),
  }));
}

/** @type {(live: Live, signal: AbortSignal) => void} Tells of each one that is sent from now on. */
export function hearGreetings({ page, session }, signal) {
  const counts = () => session.game?.players.map((seat) => seat?.greetings?.length ?? 0);
  let before = counts();
  function hear() {
    const { game } = session;
    game?.players.forEach((seat, index) => {
      const said = before && seat?.greetings?.slice(before[index]).at(-1);
      if (said) page.toast(page.t('live.says', { name: nameOf(page.t, game, index + 1), words: page.t(said) }));
    });
    before = counts();
  }
  session.addEventListener('change', hear, { signal });
}

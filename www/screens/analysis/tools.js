/** The analysis board's tools. Where there is little room, they are all behind the last. */

import { shareableOf } from '../../exchange/shareable.js';
import { commandButtons, flipCommand, moreCommand, shareCommands } from '../../page/commands.js';
import { edition } from '../../page/screen.js';
import { ICONS } from '../../ui/icons.js';
import { playFromHere } from './play-from-here.js';

/** @param {import('./session.js').Analysis} analysis */
export function toolButtons(analysis) {
  const { page, t, appBoard, controller, navigation, junior } = analysis;
  const edit = () => navigation.go({ name: 'editor', position: controller.view.position, ...edition(junior) });
  const play = controller.canMove && { label: 'play-on', icon: ICONS.play, run: () => playFromHere(analysis) };
  const shareable = () =>
    shareableOf(analysis, appBoard, analysis.followsEntry && !analysis.draft ? analysis.entry : null);
  const more = moreCommand(page, () => [
    flipCommand(appBoard),
    play,
    { label: 'editor', icon: ICONS.edit, run: edit },
    ...shareCommands(analysis, shareable),
    { label: 'open', icon: ICONS.open, run: () => navigation.go({ name: 'open' }) },
    { label: 'analyses', icon: ICONS.library, run: () => navigation.go({ name: 'library', value: 'analysed' }) },
  ]);
  return commandButtons(t, [flipCommand(appBoard), play, more], 'tool');
}

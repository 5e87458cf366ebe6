/** The analysis board's tools. Where there is little room, they are all behind the last. */

import { asStudy, shareableOf } from '../../exchange/shareable.js';
import { studyOf } from '../../game/studies/format.js';
import { commandButtons, flipCommand, moreCommand, shareCommands } from '../../page/commands.js';
import { edition } from '../../page/screen.js';
import { chaptersOf, contentsOf } from '../../store/studies.js';
import { ICONS } from '../../ui/icons.js';
import { onDemand } from '../../ui/on-demand.js';
import { playFromHere } from './play-from-here.js';

const showStudy = onDemand(() => import('./study-dialog.js'));

/** @param {import('./session.js').Analysis} analysis Whoever gets it reads it as a study, with all of its notes. */
async function shareableStudy(analysis) {
  const { wasm, games, appBoard, entry, followsEntry } = analysis;
  const shown = shareableOf(analysis, appBoard, entry.seating && followsEntry ? entry : null);
  const chapters = await chaptersOf(games, entry.summary.chapter?.study);
  const index = chapters.findIndex(({ id }) => id === entry.id);
  return asStudy(
    wasm, shown, index < 0 ? studyOf(wasm, [shown.record]) : contentsOf(games, chapters), Math.max(index, 0),
  );
}

/** @param {import('./session.js').Analysis} analysis */
export function toolButtons(analysis) {
  const { page, t, appBoard, controller, navigation, junior } = analysis;
  const edit = () => navigation.go({ name: 'editor', position: controller.view.position, ...edition(junior) });
  const play = controller.canMove && { label: 'play-on', icon: ICONS.play, run: () => playFromHere(analysis) };
  const study = { label: 'study', icon: ICONS.lesson, run: () => showStudy(analysis) };
  const more = moreCommand(page, () => [
    flipCommand(appBoard),
    play,
    study,
    { label: 'editor', icon: ICONS.edit, run: edit },
    ...shareCommands(analysis, () => shareableStudy(analysis)),
    { label: 'open', icon: ICONS.open, run: () => navigation.go({ name: 'open' }) },
    { label: 'analyses', icon: ICONS.library, run: () => navigation.go({ name: 'library', value: 'analysed' }) },
  ]);
  return commandButtons(t, [play, study, more], 'tool');
}

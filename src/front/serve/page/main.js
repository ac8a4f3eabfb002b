// Puts the page together, and decides which game it opens with.
import { ask, info, stream } from './api.js';
import { find, onClick } from './dom.js';
import { fragmentOf, studyOfLink } from './link.js';
import { startMoveList } from './move_list.js';
import { startNavigation } from './navigation.js';
import { startNewDialog } from './new_dialog.js';
import { report } from './notice.js';
import { startOpenDialog, takeGames } from './open_dialog.js';
import { lasting } from './preferences.js';
import { openStudy, study } from './session.js';
import { startShareDialog } from './share_dialog.js';
import { lastStudy, recall, remember, restoreStudy } from './storage.js';
import { studyOfPosition } from './study.js';
import { startTabs } from './tabs.js';

/** The link then leaves the address, so that a reload keeps what is played after it. */
async function followLink() {
  const fragment = fragmentOf(location.hash);
  if (!fragment) return;
  history.replaceState(null, '', '/');
  await studyOfLink(fragment).then(openStudy, report);
}

/** Once for each run of the server. */
async function openServersFile() {
  if (info.file === null || info.file === recall('localStorage', 'file')) return;
  remember('localStorage', 'file', info.file);
  await takeGames([() => stream('file')]);
}

async function resume() {
  const saved = lastStudy();
  openStudy(saved ? restoreStudy(saved) : studyOfPosition(await ask('position', info.start)));
}

function startTheme() {
  const theme = find('theme', HTMLSelectElement);
  const apply = () => (document.documentElement.dataset.theme = theme.value);
  lasting(theme, apply);
  apply();
}

startTheme();
startTabs();
startMoveList();
await followLink();
if (!study) await openServersFile();
if (!study) await resume();
startNavigation();
startNewDialog();
startOpenDialog();
startShareDialog();
onClick('open-help', () => find('help-dialog', HTMLDialogElement).showModal());
addEventListener('hashchange', followLink);

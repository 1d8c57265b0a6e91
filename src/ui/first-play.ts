// The home screen imports this, so it holds nothing of the lesson itself.
import { signal } from '@preact/signals';
import { settings, updateSettings } from '../storage/settings';
import { transact } from '../storage/transact';
import { currentRoute, navigate } from './routes';

/** Where the database cannot be written, this still keeps a reload from bringing the lesson back. */
const SEEN_IN_TAB = 'snake-garden-lesson';
const KINDS_OF_PLAY = ['save', 'best', 'level-best', 'daily', 'finished'];

/** True from a newcomer's first Play until they have steered a game. */
export const isFirstGame = signal(false);

function hasSeenLesson(): boolean {
  try {
    return settings.peek().lessonSeen || sessionStorage.getItem(SEEN_IN_TAB) !== null;
  } catch {
    return false;
  }
}

export function markLessonSeen(): void {
  updateSettings({ lessonSeen: true });
  try {
    sessionStorage.setItem(SEEN_IN_TAB, 'seen');
  } catch {
    // The setting is enough.
  }
}

function hasPlayed(): Promise<boolean> {
  return transact((records) => records.hasAny(KINDS_OF_PLAY));
}

/** `open` navigates to a game. For a newcomer the lesson borrows that entry of the history, and gives it back. */
export async function playFromHome(open: () => void): Promise<void> {
  const home = currentRoute.peek();
  const isNewcomer = !hasSeenLesson() && !(await hasPlayed());
  if (currentRoute.peek() !== home) return;
  open();
  if (!isNewcomer) return;
  isFirstGame.value = true;
  history.replaceState({ ...history.state, afterLesson: location.hash }, '');
  navigate('#/lesson', { replace: true });
}

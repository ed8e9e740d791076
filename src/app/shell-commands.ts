import { MINUTE } from '@/basics/duration';
import { ruled, turnSeconds } from '@/basics/rulings';
import { redo, undo } from '@/chronicle/log/write';
import { ELSEWHERE, openScenes } from '@/chronicle/state';
// What can be done from anywhere. The buttons, the shortcuts, the palette and the list of keys all read this.
import { endNight, nextTurn, pauseAll, resumeAll, skip } from '@/chronicle/time/time-entries';
import { runAction, recordEntry } from '@/store/actions';
import { setDraft } from '@/store/drafts';
import { writeCopy } from '@/store/file-copy';
import { selectedScene, selectScene } from '@/store/selected-scene';
import { useSkein } from '@/store/store';
import { showOverlay, toggleOverlay } from './overlay';

interface ShellCommand {
  title: string;
  /** As `keyName` gives them. Those that record something need Shift or Ctrl, so that stray typing records nothing. */
  keys?: readonly string[];
  run: () => void;
}

function stepScene(by: number): void {
  const scenes = [...openScenes(useSkein.getState().present).map(({ id }) => id), ELSEWHERE];
  selectScene(scenes.at((scenes.indexOf(selectedScene()) + by) % scenes.length) ?? ELSEWHERE);
}

const focus = (selector: string) => document.querySelector<HTMLElement>(selector)?.focus();

export const COMMANDS = {
  search: {
    title: 'Find a person, spell, table or command',
    keys: ['Ctrl+K', '/'],
    run: () => toggleOverlay('palette'),
  },
  blank: { title: 'Blank the screen', keys: ['B', 'F2'], run: () => toggleOverlay('blank') },
  toDue: { title: 'Go to what is due', keys: ['D'], run: () => focus('[aria-label="Due"] li :is(button, a)') },
  toPanel: { title: 'Go to the panel', keys: ['M'], run: () => focus('main') },
  nextScene: { title: 'Next scene', keys: [']'], run: () => stepScene(1) },
  lastScene: { title: 'Previous scene', keys: ['['], run: () => stepScene(-1) },
  nextTurn: {
    title: 'Next turn',
    keys: ['Shift+N'],
    run: () => {
      const scene = selectedScene();
      void recordEntry(nextTurn, ({ rulings }) => ({ scene, seconds: ruled(rulings, turnSeconds) }));
    },
  },
  skip: {
    title: 'Skip 10 minutes',
    keys: ['Shift+S'],
    run: () => void recordEntry(skip, { scene: selectedScene(), seconds: 10 * MINUTE }),
  },
  pause: {
    title: 'Pause all',
    keys: ['Shift+P'],
    // The kept file is written even if every clock was paused already.
    run: () => void recordEntry(pauseAll, {}).then((id) => (id ? undefined : writeCopy())),
  },
  resume: { title: 'Resume', keys: ['Shift+R'], run: () => void recordEntry(resumeAll, {}) },
  undo: { title: 'Undo', keys: ['Ctrl+Z'], run: () => void runAction(undo) },
  redo: { title: 'Redo', keys: ['Ctrl+Shift+Z', 'Ctrl+Y'], run: () => void runAction(redo) },
  newScene: { title: 'New scene', run: () => setDraft('tray', 'new') },
  skipTo: { title: 'Skip to a time', run: () => setDraft('tray', 'skip') },
  endNight: { title: 'End night', run: () => void recordEntry(endNight, {}) },
  keys: { title: 'List the shortcuts', keys: ['?'], run: () => showOverlay('keys') },
} satisfies Record<string, ShellCommand>;

export const SHELL_COMMANDS: readonly ShellCommand[] = Object.values(COMMANDS);

/** A key as this computer's keyboard has it. */
export const keyLabel = (key: string): string =>
  navigator.userAgent.includes('Mac') ? key.replace('Ctrl+', '⌘') : key;

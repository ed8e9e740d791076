// What can be done from anywhere. The buttons, the shortcuts, the palette and the list of keys all read this.
import { MINUTE } from '@/basics/duration';
import { ruled, turnSeconds } from '@/basics/rulings';
import { redo, undo } from '@/chronicle/log/write';
import { ELSEWHERE, openScenes, type Chronicle } from '@/chronicle/state';
import { endScene } from '@/chronicle/time/scene-entries';
import { nextTurn, resumeAll, skip } from '@/chronicle/time/time-entries';
import { openNote } from '@/panels/notes/note-box';
import { runAction, recordEntry } from '@/store/actions';
import { pauseAllInTouch } from '@/store/pause';
import { selectedScene, selectScene } from '@/store/selected-scene';
import { isGuest, useSkein } from '@/store/store';
import { endTheNight } from '@/ui/files/end-night';
import { FIGHT_COMMANDS } from './fight-commands';
import { showOverlay, toggleOverlay } from './overlay';
import { outliving, showTray } from './tray';

interface ShellCommand {
  title: string;
  /** As `keyOf` gives them. Those that record something need Shift or Ctrl, so that stray typing records nothing. */
  keys?: readonly string[];
  /** It writes an entry at once. */
  records?: boolean;
  /** It is too much to set off by half its name. */
  drastic?: boolean;
  /** When it is on offer; always, unless given. */
  when?: (state: Chronicle) => boolean;
  run: () => void;
}

const inPlay = ({ night }: Chronicle): boolean => !night.ended;

function stepScene(by: number): void {
  const scenes = [...openScenes(useSkein.getState().present).map(({ id }) => id), ELSEWHERE];
  selectScene(scenes.at((scenes.indexOf(selectedScene()) + by) % scenes.length) ?? ELSEWHERE);
}

/** What settles a Due row, as against the link in its title. */
export const DUE_CONTROL = ':is(button, a):not([data-title])';

const focus = (selector: string) => document.querySelector<HTMLElement>(selector)?.focus();

export const COMMANDS = {
  search: {
    title: 'Find a person, spell, table or command',
    keys: ['Ctrl+K', '/'],
    run: () => toggleOverlay('palette'),
  },
  blank: { title: 'Hide screen', keys: ['B', 'F2'], run: () => toggleOverlay('blank') },
  note: { title: 'Write a note', keys: ['N'], run: openNote },
  toDue: { title: 'Go to what is due', keys: ['D'], run: () => focus(`[aria-label="Due"] li ${DUE_CONTROL}`) },
  toPanel: { title: 'Go to the panel', keys: ['M'], run: () => focus('main') },
  nextScene: { title: 'Next scene', keys: [']'], run: () => stepScene(1) },
  lastScene: { title: 'Previous scene', keys: ['['], run: () => stepScene(-1) },
  nextTurn: {
    title: 'Next turn',
    keys: ['Shift+N'],
    records: true,
    when: inPlay,
    run: () => {
      const scene = selectedScene();
      void recordEntry(nextTurn, ({ rulings }) => ({ scene, seconds: ruled(rulings, turnSeconds) }));
    },
  },
  ...FIGHT_COMMANDS,
  skip: {
    title: 'Skip 10 minutes',
    keys: ['Shift+S'],
    records: true,
    when: inPlay,
    run: () => void recordEntry(skip, { scene: selectedScene(), seconds: 10 * MINUTE }),
  },
  pause: {
    title: 'Pause all',
    keys: ['Shift+P'],
    records: true,
    run: () => void pauseAllInTouch(),
  },
  resume: {
    title: 'Resume',
    keys: ['Shift+R'],
    records: true,
    when: inPlay,
    run: () => void recordEntry(resumeAll, {}),
  },
  undo: { title: 'Undo', keys: ['Ctrl+Z'], records: true, run: () => void runAction(undo) },
  redo: { title: 'Redo', keys: ['Ctrl+Shift+Z', 'Ctrl+Y'], records: true, run: () => void runAction(redo) },
  newScene: { title: 'New scene', run: () => showTray({ name: 'new' }) },
  skipTo: { title: 'Skip to a time', when: inPlay, run: () => showTray({ name: 'skip' }) },
  endScene: {
    title: 'End scene',
    records: true,
    drastic: true,
    when: (state) => inPlay(state) && selectedScene() !== ELSEWHERE,
    run: () => {
      const scene = selectedScene();
      if (outliving(useSkein.getState().agenda, scene).length > 0) showTray({ name: 'end', scene, over: [] });
      else void recordEntry(endScene, { scene, over: [] });
    },
  },
  endNight: {
    title: 'End night',
    records: true,
    drastic: true,
    when: (state) => inPlay(state) && !isGuest(useSkein.getState()),
    run: () => void endTheNight(),
  },
  keys: { title: 'List the shortcuts', keys: ['?'], run: () => showOverlay('keys') },
} satisfies Record<string, ShellCommand>;

export const SHELL_COMMANDS: readonly ShellCommand[] = Object.values(COMMANDS);

export const commandsNow = (state: Chronicle): ShellCommand[] =>
  SHELL_COMMANDS.filter(({ when }) => when?.(state) ?? true);

/** A key as this computer's keyboard has it. */
export const keyLabel = (key: string): string =>
  navigator.userAgent.includes('Mac') ? key.replace('Ctrl+', '⌘') : key;

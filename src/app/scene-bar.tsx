import { Plus, X } from 'lucide-react';
import { memo } from 'react';
import { flushSync } from 'react-dom';
import { HOUR, MINUTE } from '@/basics/duration';
import { capitalised } from '@/basics/words';
import { modifierInWords, modifiersIn } from '@/chronicle/effects/effects';
import { CLOCK_MODES, ELSEWHERE, openScenes } from '@/chronicle/state';
import { setClockMode } from '@/chronicle/time/scene-entries';
import { recordEntry } from '@/store/actions';
import { useSelectedScene } from '@/store/selected-scene';
import { useAgenda, useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Segmented } from '@/ui/controls/choices';
import { keyOf } from '@/ui/controls/keys';
import { useCompact, usePhone } from '@/ui/page/screen';
import { SkipButton } from '@/ui/play/skip-button';
import { NextNight } from './next-night';
import { PauseButton, ResumeButton, useResting } from './pause-buttons';
import { SaveStatus } from './save-status';
import { SceneList } from './scene-list';
import { EndSceneTray, NewSceneTray } from './scene-trays';
import { COMMANDS } from './shell-commands';
import { SkipTray } from './skip-tray';
import { outliving, showTray, useTray } from './tray';

const MODES = CLOCK_MODES.map((value) => ({ value, label: capitalised(value) }));

/** The focus goes back to the button that opened the tray. */
function close(): void {
  const opener = document.querySelector<HTMLElement>('[data-opens-tray][aria-expanded=true]');
  flushSync(() => showTray(undefined));
  opener?.focus();
}

export const SceneBar = memo(function SceneBar() {
  const state = useChronicle();
  const scene = useSelectedScene();
  const wanted = useTray();
  const agenda = useAgenda();
  const scenes = openScenes(state);
  const { mode } = state.scenes[scene] ?? {};
  const here = agenda.running.filter(({ bearer }) => bearer.id === scene);
  const choices = outliving(agenda, scene);
  const modifiers = [
    ...modifiersIn(state, scene).map((modifier) => [modifierInWords(modifier), modifier.from]),
    ...here.filter(({ inSceneBar }) => inSceneBar).map(({ label }) => [label]),
  ];
  // Ending is asked about one scene, and is not carried to another.
  const stale = wanted?.name === 'end' && (wanted.scene !== scene || choices.length === 0);
  const tray = stale || (state.night.ended && wanted?.name !== 'new') ? undefined : wanted;
  const { resumable, resting } = useResting();
  const [phone, compact] = [usePhone(), useCompact()];
  const opens = (name: string, { run }: { run: () => void }) => ({
    'data-opens-tray': true,
    'aria-expanded': tray?.name === name,
    onClick: tray?.name === name ? close : run,
  });

  return (
    <>
      <div hidden={phone && !!tray} className="flex items-start gap-2 px-4 py-2 compact:pr-2 phone:px-2">
        <SceneList
          add={
            <Button
              icon={Plus}
              aria-label="New scene"
              title="New scene"
              className="border-dashed border-edge bg-transparent"
              {...opens('new', COMMANDS.newScene)}
            >
              {(scenes.length === 0 || phone) && 'New scene'}
            </Button>
          }
        >
          {modifiers.length > 0 && !state.night.ended && (
            <ul
              aria-label="Modifiers in this scene"
              className="ml-auto flex flex-wrap content-center justify-end gap-1 phone:col-span-full phone:ml-0 phone:justify-start"
            >
              {modifiers.map(([words, from], index) => (
                <li key={index} title={from} className="tag">
                  {words} {from && <span className="text-soft not-touch:hidden">{from}</span>}
                </li>
              ))}
            </ul>
          )}
        </SceneList>
        {!phone && (
          <div className="mt-2 flex shrink-0 gap-2 touch:mt-1">
            {resumable && <ResumeButton brief={compact} />}
            <PauseButton brief={resumable || compact} />
            {compact && <SaveStatus />}
          </div>
        )}
      </div>

      <div
        hidden={state.night.ended || (phone && !!tray)}
        className="flex flex-wrap items-center gap-1.5 px-4 pb-2 phone:px-2 phone:*:grow"
      >
        {scene !== ELSEWHERE && (
          <Segmented
            label="Clock"
            hideLabel
            records
            className="phone:-order-1"
            options={MODES}
            value={mode}
            onChange={(to) => void recordEntry(setClockMode, { scene, mode: to })}
          />
        )}
        {!compact && (
          <Button repeats onClick={COMMANDS.nextTurn.run}>
            Next turn
          </Button>
        )}
        <SkipButton scene={scene} seconds={10 * MINUTE}>
          Skip 10 minutes
        </SkipButton>
        <SkipButton scene={scene} seconds={HOUR}>
          <span className="phone:sr-only">Skip </span>1 hour
        </SkipButton>
        <Button {...opens('skip', COMMANDS.skipTo)}>Skip to…</Button>
        {scene !== ELSEWHERE && (
          <Button
            className="ml-auto phone:-order-1"
            {...(choices.length > 0 ? opens('end', COMMANDS.endScene) : { onClick: COMMANDS.endScene.run })}
          >
            End scene
          </Button>
        )}
        {/* The header has the other of the two. */}
        {phone && resumable && (resting ? <PauseButton /> : <ResumeButton />)}
      </div>

      {tray && (
        <div
          className="flex items-start gap-2 border-t bg-card px-4 py-3 phone:px-2"
          onKeyDown={(event) => keyOf(event) === 'Escape' && close()}
        >
          <div className="min-w-0 grow">
            {tray.name === 'new' && <NewSceneTray close={close} />}
            {tray.name === 'skip' && <SkipTray scene={scene} close={close} />}
            {tray.name === 'end' && <EndSceneTray scene={scene} over={tray.over} choices={choices} />}
          </div>
          <Button look="quiet" icon={X} aria-label="Close" onClick={close} />
        </div>
      )}
      {state.night.ended && <NextNight />}
    </>
  );
});

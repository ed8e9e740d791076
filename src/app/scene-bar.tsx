import { Pause, Play, Plus, X } from 'lucide-react';
import { flushSync } from 'react-dom';
import { HOUR, MINUTE } from '@/basics/duration';
import { capitalised } from '@/basics/words';
import { modifierInWords, modifiersIn } from '@/chronicle/effects/effects';
import { CLOCK_MODES, ELSEWHERE, openScenes } from '@/chronicle/state';
import { isLive } from '@/chronicle/time/clock';
import { setClockMode } from '@/chronicle/time/scene-entries';
import { recordEntry } from '@/store/actions';
import { selectScene, useSelectedScene } from '@/store/selected-scene';
import { useAgenda, useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Segmented } from '@/ui/controls/choices';
import { keyOf } from '@/ui/controls/keys';
import { SceneClock } from '@/ui/play/clocks';
import { SkipButton } from '@/ui/play/skip-button';
import { NextNight } from './next-night';
import { EndSceneTray, NewSceneTray } from './scene-trays';
import { COMMANDS } from './shell-commands';
import { SkipTray } from './skip-tray';
import { outliving, showTray, useTray } from './tray';

const MODES = CLOCK_MODES.map((value) => ({ value, label: capitalised(value) }));

/** The focus goes back to the button that opened the tray. */
function close(): void {
  const opener = document.querySelector<HTMLElement>('header [data-opens-tray][aria-expanded=true]');
  flushSync(() => showTray(undefined));
  opener?.focus();
}

export function SceneBar() {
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
  const resumable = !state.night.ended && scenes.some(({ held }) => held);
  const opens = (name: string, { run }: { run: () => void }) => ({
    'data-opens-tray': true,
    'aria-expanded': tray?.name === name,
    onClick: tray?.name === name ? close : run,
  });

  return (
    <>
      <div className="flex items-start gap-2 px-4 py-2">
        <div role="group" aria-label="Scenes" className="flex min-w-0 grow flex-wrap gap-1.5">
          {[...scenes, state.scenes[ELSEWHERE]].map(
            (each) =>
              each && (
                <Button
                  key={each.id}
                  className="flex-col items-start gap-0 px-2.5 py-0.5 aria-[pressed=false]:bg-card"
                  aria-pressed={each.id === scene}
                  onClick={() => selectScene(each.id)}
                >
                  <span className="max-w-40 truncate font-serif text-lg leading-6">{each.name}</span>{' '}
                  <span className="flex gap-1.5">
                    <SceneClock scene={each.id} />{' '}
                    {each.id === ELSEWHERE && !isLive(state, ELSEWHERE) && <span className="text-soft">Paused</span>}
                    {each.id !== ELSEWHERE && (
                      <span className={each.mode === 'live' ? 'text-good' : 'text-soft'}>
                        {each.mode === 'turns' ? `Turn ${each.turns + 1}` : capitalised(each.mode)}
                      </span>
                    )}
                  </span>
                </Button>
              ),
          )}
          <Button
            icon={Plus}
            aria-label="New scene"
            title="New scene"
            className="border-dashed border-edge bg-transparent"
            {...opens('new', COMMANDS.newScene)}
          >
            {scenes.length === 0 && 'New scene'}
          </Button>
          {modifiers.length > 0 && !state.night.ended && (
            <ul
              aria-label="Modifiers in this scene"
              className="ml-auto flex flex-wrap content-center justify-end gap-1"
            >
              {modifiers.map(([words, from], index) => (
                <li key={index} title={from} className="tag">
                  {words}
                </li>
              ))}
            </ul>
          )}
        </div>
        {resumable && (
          <Button look="primary" icon={Play} className="mt-2 shrink-0" onClick={COMMANDS.resume.run}>
            Resume
          </Button>
        )}
        <Button icon={Pause} title="Pause all" className="mt-2 shrink-0" onClick={COMMANDS.pause.run}>
          <span className={resumable ? 'sr-only' : ''}>Pause all</span>
        </Button>
      </div>

      <div hidden={state.night.ended} className="flex flex-wrap items-center gap-1.5 px-4 pb-2">
        {scene !== ELSEWHERE && (
          <Segmented
            label="Clock"
            hideLabel
            records
            options={MODES}
            value={mode}
            onChange={(to) => void recordEntry(setClockMode, { scene, mode: to })}
          />
        )}
        <Button repeats onClick={COMMANDS.nextTurn.run}>
          Next turn
        </Button>
        <SkipButton scene={scene} seconds={10 * MINUTE}>
          Skip 10 minutes
        </SkipButton>
        <SkipButton scene={scene} seconds={HOUR}>
          <span className="max-lg:sr-only">Skip </span>1 hour
        </SkipButton>
        <Button {...opens('skip', COMMANDS.skipTo)}>Skip to…</Button>
        {scene !== ELSEWHERE && (
          <Button
            className="ml-auto"
            {...(choices.length > 0 ? opens('end', COMMANDS.endScene) : { onClick: COMMANDS.endScene.run })}
          >
            End scene
          </Button>
        )}
      </div>

      {tray && (
        <div
          className="flex items-start gap-2 border-t bg-card px-4 py-3"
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
}

import { Plus } from 'lucide-react';
import { useState } from 'react';
import * as v from 'valibot';
import { roster } from '@/chronicle/people/people';
import { ELSEWHERE, openScenes } from '@/chronicle/state';
import { runningByBearer } from '@/chronicle/time/agenda';
import { useDraft } from '@/store/drafts';
import { useSelectedScene } from '@/store/selected-scene';
import { useAgenda, useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { toggled } from '@/ui/controls/choices';
import { Page } from '@/ui/page/layout';
import { MovePeople } from '@/ui/play/move-people';
import { AddEffect } from './add-effect';
import { SceneCard } from './scene-card';
import { Timeline } from './timeline';
import { Welcome } from './welcome';

const openSchema = v.boolean();

export function Board() {
  const state = useChronicle();
  const running = useAgenda().running.filter(({ quiet }) => !quiet);
  const [adding, setAdding] = useDraft('board/adding', openSchema, false);
  const [chosen, setChosen] = useState<string[]>([]);
  // The scene that is being run comes first, so that it is in view however many are open.
  const scenes = [...new Set([useSelectedScene(), ...openScenes(state).map(({ id }) => id), ELSEWHERE])];
  const untouched = scenes.length === 1 && roster(state).length === 0 && running.length === 0;

  const byBearer = runningByBearer(running);

  return (
    <Page
      title="Board"
      actions={
        <Button icon={Plus} aria-expanded={adding} onClick={() => setAdding(!adding)}>
          Add an effect
        </Button>
      }
    >
      {adding && <AddEffect person={chosen[0]} close={() => setAdding(false)} />}
      {untouched ? (
        <Welcome />
      ) : (
        <>
          {scenes.map((scene) => (
            <SceneCard key={scene} {...{ scene, byBearer, chosen }} choose={(id) => setChosen(toggled(chosen, id))} />
          ))}
          <Timeline running={running} />
          <MovePeople chosen={chosen} onDone={() => setChosen([])} />
        </>
      )}
    </Page>
  );
}

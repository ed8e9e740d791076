import { Plus } from 'lucide-react';
import { useCallback, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { roster } from '@/chronicle/people/people';
import { ELSEWHERE, openScenes } from '@/chronicle/state';
import { runningByBearer } from '@/chronicle/time/agenda';
import { useSelectedScene } from '@/store/selected-scene';
import { useAgenda, useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { toggled } from '@/ui/controls/choices';
import { InViewFirst } from '@/ui/page/in-view-first';
import { Page } from '@/ui/page/layout';
import { useScrollToTop } from '@/ui/page/use-scroll-to-top';
import { MovePeople } from '@/ui/play/move-people';
import { AddEffect, setAdding, useAdding } from './add-effect';
import { LastRooms } from './last-rooms';
import { SceneCard } from './scene-card';
import { Timeline } from './timeline';
import { Welcome } from './welcome';

export function Board() {
  const state = useChronicle();
  const agenda = useAgenda();
  const running = agenda.running.filter(({ quiet }) => !quiet);
  const wards = runningByBearer(agenda.running.filter(({ trigger }) => trigger !== undefined));
  const opener = useRef<HTMLButtonElement>(null);
  const adding = useAdding();
  const [moving, setMoving] = useState<string[]>([]);
  // While an effect is being written, those who are picked out are who it goes on.
  const chosen = adding?.people ?? moving;
  const choose = useCallback(
    (id: string) =>
      adding
        ? setAdding({ ...adding, people: toggled(adding.people, id) })
        : setMoving((people) => toggled(people, id)),
    [adding],
  );
  function open() {
    setAdding({ people: moving });
    setMoving([]);
  }
  function close() {
    flushSync(() => setAdding(undefined));
    opener.current?.focus();
  }
  // The scene that is being run comes first, so that it is in view however many are open.
  const selected = useSelectedScene();
  useScrollToTop(opener, selected);
  const scenes = [...new Set([selected, ...openScenes(state).map(({ id }) => id), ELSEWHERE])];
  const untouched = scenes.length === 1 && roster(state).length === 0 && agenda.running.length === 0;

  const byBearer = runningByBearer(running);

  return (
    <Page
      title="Board"
      actions={
        <Button icon={Plus} ref={opener} aria-expanded={adding !== undefined} onClick={adding ? close : open}>
          Add an effect
        </Button>
      }
    >
      {adding && <AddEffect on={adding} close={close} />}
      <LastRooms />
      {untouched ? (
        <Welcome />
      ) : (
        <>
          <InViewFirst>
            {scenes.map((scene) => (
              <SceneCard key={scene} {...{ scene, byBearer, wards, chosen, choose }} />
            ))}
            <Timeline running={running} />
          </InViewFirst>
          {!adding && <MovePeople chosen={moving} onDone={() => setMoving([])} />}
        </>
      )}
    </Page>
  );
}

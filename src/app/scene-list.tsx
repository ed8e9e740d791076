import { useRef, type ReactNode } from 'react';
import { ELSEWHERE, openScenes } from '@/chronicle/state';
import { useChronicle } from '@/store/store';
import { SceneButton } from './scene-button';
import { useHeldList } from './steady/use-held-list';

const ADD = 'add a scene';

/** A button for each scene, then `add`, then whatever else there is room for. */
export function SceneList({ add, children }: { add: ReactNode; children: ReactNode }) {
  const state = useChronicle();
  const list = useRef<HTMLDivElement>(null);
  const { ids, held } = useHeldList(list, [...openScenes(state).map(({ id }) => id), ELSEWHERE, ADD]);
  return (
    <div
      ref={list}
      role="group"
      aria-label="Scenes"
      // A new row of scenes would push the buttons around the list.
      style={held && { height: held.height, overflowY: 'auto', scrollbarWidth: 'none' }}
      className="flex min-w-0 grow flex-wrap content-start gap-1.5 phone:grid phone:grid-cols-[repeat(auto-fill,minmax(9.5rem,1fr))]"
    >
      {ids.map((id) => {
        const { width, height } = held?.sizes.get(id) ?? {};
        const gone = id !== ADD && !state.scenes[id];
        return (
          <div
            key={id}
            data-id={id}
            aria-hidden={gone || undefined}
            style={{ width, height }}
            className={`grid grid-cols-1 ${gone ? 'rounded-lg border border-dashed' : ''}`}
          >
            {id === ADD ? add : !gone && <SceneButton scene={id} />}
          </div>
        );
      })}
      {children}
    </div>
  );
}

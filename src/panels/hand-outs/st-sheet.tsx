import { peopleIn } from '@/chronicle/people/people';
import { ELSEWHERE, openScenes, sceneOf, type Chronicle } from '@/chronicle/state';
import { type Agenda } from '@/chronicle/time/agenda';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { useEngine } from '@/store/store';
import { PrintPage, usePrintChoice } from '@/ui/print/print-page';
import { PAPERS, StPages, StPaper } from '@/ui/print/st-paper';
import { Night } from './sheet-night';
import { Tables } from './sheet-tables';
import { usePrintedState } from './use-printed-state';
import './st-sheet.css';

const PARTS = { all: 'Everything', night: 'The night', rooms: 'One page a room', tables: 'Rules tables' };

/** One room's share. What is due or coming goes with whatever it concerns, whichever clock it runs on. */
function agendaIn(state: Chronicle, { running, due, next }: Agenda, scene: string): Agenda {
  const rooms = new Map(running.map(({ id, bearer }) => [id, sceneOf(state, bearer)]));
  return {
    running: running.filter(({ id }) => rooms.get(id) === scene),
    due: due.filter(({ on, since }) => (on ? sceneOf(state, on) : since.scene) === scene),
    next: next.filter(({ id, at }) => (rooms.get(id) ?? at.scene) === scene),
  };
}

export function StSheet() {
  const state = usePrintedState();
  const [part, partControl] = usePrintChoice('part', 'Print', PARTS);
  const [paper, paperControl] = usePrintChoice('paper', 'Paper', PAPERS);
  const agenda = agendaOf(state, useEngine().sets);
  const scenes = [...openScenes(state).map(({ id }) => id), ELSEWHERE];
  const night = `Night ${state.night.number}`;
  function pageOf(scene: string) {
    const own = agendaIn(state, agenda, scene);
    const empty = peopleIn(state, scene).length + own.running.length + own.due.length === 0;
    if (scene === ELSEWHERE && scenes.length > 1 && empty) return null;
    return (
      <StPaper
        key={scene}
        paper={paper}
        className="st-sheet"
        title={state.scenes[scene]?.name ?? ''}
        subtitle={`${state.name} · ${night}`}
      >
        <Night state={state} agenda={own} scenes={[scene]} />
      </StPaper>
    );
  }
  return (
    <PrintPage
      title="ST sheet"
      back="hand-outs"
      choices={[partControl, paperControl]}
      summary="Enough to run the night without the laptop. It holds secrets."
    >
      <StPages paper={paper} />
      {part === 'rooms' ? (
        scenes.map(pageOf)
      ) : (
        <StPaper paper={paper} className="st-sheet" title={state.name} subtitle={night}>
          {part !== 'tables' && <Night {...{ state, agenda, scenes }} />}
          {part !== 'night' && <Tables state={state} />}
        </StPaper>
      )}
    </PrintPage>
  );
}

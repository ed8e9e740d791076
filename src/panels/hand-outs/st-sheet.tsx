import { peopleIn } from '@/chronicle/people/people';
import { ELSEWHERE } from '@/chronicle/state';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { useEngine } from '@/store/store';
import { PrintPage, usePrintChoice } from '@/ui/print/print-page';
import { PAPERS, StPages, StPaper } from '@/ui/print/st-paper';
import { Night } from './sheet-night';
import { roomsIn, type Room } from './sheet-rooms';
import { Tables } from './sheet-tables';
import { usePrintedState } from './use-printed-state';
import './st-sheet.css';

const PARTS = { all: 'Everything', night: 'The night', rooms: 'One page a room', tables: 'Rules tables' };

export function StSheet() {
  const state = usePrintedState();
  const [part, partControl] = usePrintChoice('part', 'Print', PARTS);
  const [paper, paperControl] = usePrintChoice('paper', 'Paper', PAPERS);
  const agenda = agendaOf(state, useEngine().sets);
  const rooms = roomsIn(state, agenda);
  const night = `Night ${state.night.number}`;
  function pageOf(room: Room) {
    const { running, due } = room.agenda;
    const empty = peopleIn(state, room.key).length + running.length + due.length === 0;
    if (room.scene === ELSEWHERE && rooms.length > 1 && empty) return null;
    return (
      <StPaper
        key={room.key}
        onePage
        paper={paper}
        className="st-sheet"
        title={room.name}
        subtitle={`${state.name} · ${night}`}
      >
        <Night state={state} agenda={room.agenda} rooms={[room]} />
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
        rooms.map(pageOf)
      ) : (
        <StPaper paper={paper} className="st-sheet" title={state.name} subtitle={night}>
          {part !== 'tables' && <Night {...{ state, agenda, rooms }} />}
          {part !== 'night' && <Tables state={state} />}
        </StPaper>
      )}
    </PrintPage>
  );
}

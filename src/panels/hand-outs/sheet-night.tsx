import { capitalised } from '@/basics/words';
import { modifierInWords } from '@/chronicle/effects/effects';
import { peopleIn } from '@/chronicle/people/people';
import { notes, player, traitOf } from '@/chronicle/people/traits';
import { conditionOf } from '@/chronicle/pools/condition';
import { type Chronicle, type Person } from '@/chronicle/state';
import { runningByBearer, type Agenda, type Running } from '@/chronicle/time/agenda';
import { clockFaceWithSeconds, storyDate } from '@/chronicle/time/calendar';
import { modeOf, sceneTime, type Moment } from '@/chronicle/time/clock';
import { endInWords, momentInWords } from '@/chronicle/time/in-words';
import { useEngine } from '@/store/store';
import { Part } from '@/ui/print/part';
import { conditionRows, sheetWriter } from './on-paper';
import type { Room } from './sheet-rooms';

function Particulars({ state, id }: { state: Chronicle; id: string }) {
  const { sets } = useEngine();
  return <span className="particulars">{sets.map((set) => set.particulars?.(state, id)).join('')}</span>;
}

interface Line {
  id: string;
  at: Moment;
  title: string;
  detail?: string;
}

function Checklist({
  state,
  title,
  lines,
  inFull,
}: {
  state: Chronicle;
  title: string;
  lines: readonly Line[];
  inFull?: boolean;
}) {
  const list = (some: readonly Line[]) =>
    some.length > 0 && (
      <ul className="checklist">
        {some.map((line, index) => (
          <li key={index}>
            <b>{line.title}</b> {line.detail}{' '}
            <i>
              {state.scenes[line.at.scene]?.name}, {momentInWords(state, line.at)}
            </i>
            {inFull && <Particulars state={state} id={line.id} />}
          </li>
        ))}
      </ul>
    );
  return (
    lines.length > 0 && (
      <Part title={title} first={list(lines.slice(0, 2))}>
        {list(lines.slice(2))}
      </Part>
    )
  );
}

const runningLines = (state: Chronicle, running: readonly Running[] = []) =>
  running.map((each) => (
    <p key={each.id} className="running">
      <b>{each.label}</b>, {endInWords(state, each)}
      {[...(each.modifiers ?? []).map(modifierInWords), each.note].map((more) => more && ` · ${more}`).join('')}
      <Particulars state={state} id={each.id} />
    </p>
  ));

function clockInWords(state: Chronicle, scene: string): string {
  const time = sceneTime(state, scene);
  return `${storyDate(state, time)}, ${clockFaceWithSeconds(state, time)} · ${capitalised(modeOf(state, scene))}`;
}

export function Night({ state, agenda: { due, next }, rooms }: { state: Chronicle; agenda: Agenda; rooms: Room[] }) {
  const engine = useEngine();
  const byBearer = runningByBearer(rooms.flatMap(({ agenda }) => agenda.running));
  const sheetOf = sheetWriter(engine, state);
  const owed = due.map(({ count = 1, ...item }) => ({
    ...item,
    at: item.since,
    title: count > 1 ? `${item.title} ×${count}` : item.title,
  }));
  const personLines = (person: Person) => (
    <div key={person.id} className="person">
      <p>
        <b>{person.name}</b> <i>{traitOf(person, player)}</i>
      </p>
      <div>
        <p>
          {sheetOf(person)} <i>{traitOf(person, notes)}</i>
        </p>
        <p className="condition">
          {conditionRows(conditionOf(engine, state, person.id)).map(({ label, text }) => (
            <span key={label}>
              <b>{label}</b> {text}{' '}
            </span>
          ))}
        </p>
        {runningLines(state, byBearer.get(person.id))}
      </div>
    </div>
  );
  return (
    <>
      <Checklist state={state} title="Due" lines={owed} inFull />
      <Checklist state={state} title="Next" lines={next.filter(({ quiet }) => !quiet)} />
      {rooms.map(({ key, name, scene, agenda }) => {
        const [first, ...rest] = [
          ...runningLines(
            state,
            agenda.running.filter(({ bearer }) => bearer.kind === 'scene'),
          ),
          ...(scene ? peopleIn(state, scene) : []).map(personLines),
        ];
        const title = (
          <>
            {name} <small>{scene ? clockInWords(state, scene) : 'No scene is open'}</small>
          </>
        );
        return (
          <Part key={key} title={title} first={first}>
            {rest}
          </Part>
        );
      })}
    </>
  );
}

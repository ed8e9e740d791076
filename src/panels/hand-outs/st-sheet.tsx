import { sumOf } from '@/basics/numbers';
import type { RulesTable as Table } from '@/basics/table';
import { capitalised } from '@/basics/words';
import { modifierInWords } from '@/chronicle/effects/effects';
import { setsInUse } from '@/chronicle/engine';
import { peopleIn } from '@/chronicle/people/people';
import { notes, player, traitOf } from '@/chronicle/people/traits';
import { ELSEWHERE, openScenes, type Chronicle } from '@/chronicle/state';
import { runningByBearer, type Running } from '@/chronicle/time/agenda';
import { clockFaceWithSeconds, storyDate } from '@/chronicle/time/calendar';
import { modeOf, sceneTime, type Moment } from '@/chronicle/time/clock';
import { useAgenda, useEngine } from '@/store/store';
import { PrintPage, usePrintChoice } from '@/ui/print/print-page';
import { RulesTable } from '@/ui/table/rules-table';
import { endInWords, momentInWords, sheetWriter, usePrintedState } from './on-paper';
import './st-sheet.css';

const PAPERS = { letter: 'Letter', a4: 'A4' };
const PARTS = { all: 'Everything', night: 'The night', tables: 'Rules tables' };
/** The letters of table text that fit half a page, with some wrapping. */
const HALF_PAGE = 85;

function isWide({ columns, rows }: Table): boolean {
  const longest = columns.map((heading, at) => Math.max(heading.length, ...rows.map((row) => row[at]?.length ?? 0)));
  return sumOf(longest) + 3 * columns.length > HALF_PAGE;
}

interface Line {
  id: string;
  at: Moment;
  title: string;
  detail?: string;
}

function Checklist({ state, title, lines }: { state: Chronicle; title: string; lines: readonly Line[] }) {
  if (lines.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul className="checklist">
        {lines.map((line, index) => (
          <li key={index}>
            <b>{line.title}</b> {line.detail}{' '}
            <i>
              {state.scenes[line.at.scene]?.name}, {momentInWords(state, line.at)}
            </i>
          </li>
        ))}
      </ul>
    </section>
  );
}

function RunningLines({ state, running = [] }: { state: Chronicle; running?: readonly Running[] }) {
  const { sets } = useEngine();
  return running.map((each) => (
    <p key={each.id} className="running">
      <b>{each.label}</b>, {endInWords(state, each)}
      {[...(each.modifiers ?? []).map(modifierInWords), each.note].map((more) => more && ` · ${more}`).join('')}
      <span>{sets.map((set) => set.particulars?.(state, each.id)).join('')}</span>
    </p>
  ));
}

function Night({ state }: { state: Chronicle }) {
  const { running, due, next } = useAgenda();
  const byBearer = runningByBearer(running);
  const sheetOf = sheetWriter(useEngine(), state);
  const owed = due.map(({ count = 1, ...item }) => ({
    ...item,
    at: item.since,
    title: count > 1 ? `${item.title} ×${count}` : item.title,
  }));
  return (
    <>
      <Checklist state={state} title="Due" lines={owed} />
      <Checklist state={state} title="Next" lines={next.filter(({ quiet }) => !quiet)} />
      {[...openScenes(state).map(({ id }) => id), ELSEWHERE].map((scene) => (
        <section key={scene}>
          <h2>
            {state.scenes[scene]?.name}{' '}
            <small>
              {storyDate(state, sceneTime(state, scene))}, {clockFaceWithSeconds(state, sceneTime(state, scene))} ·{' '}
              {capitalised(modeOf(state, scene))}
            </small>
          </h2>
          <RunningLines state={state} running={byBearer.get(scene)} />
          {peopleIn(state, scene).map((person) => (
            <div key={person.id} className="person">
              <p>
                <b>{person.name}</b> <i>{traitOf(person, player)}</i>
              </p>
              <div>
                <p>
                  {sheetOf(person)} <i>{traitOf(person, notes)}</i>
                </p>
                <RunningLines state={state} running={byBearer.get(person.id)} />
              </div>
            </div>
          ))}
        </section>
      ))}
    </>
  );
}

function Tables({ state }: { state: Chronicle }) {
  const sets = setsInUse(useEngine(), state);
  return sets.map(({ id, title, tables = [] }) => {
    // Rule sets may share a table, which is printed under the first.
    const own = tables.filter((table) => sets.find((set) => set.tables?.includes(table))?.id === id);
    return (
      own.length > 0 && (
        <section key={id}>
          <h2>
            {title} <small>Rules tables</small>
          </h2>
          <div className="tables">
            {own
              .sort((a, b) => Number(isWide(a)) - Number(isWide(b)))
              .map((table) => (
                <div key={table.id} className={isWide(table) ? 'wide' : undefined}>
                  <RulesTable table={table} />
                </div>
              ))}
          </div>
        </section>
      )
    );
  });
}

export function StSheet() {
  const state = usePrintedState();
  const [part, partControl] = usePrintChoice('part', 'Print', PARTS);
  const [paper, paperControl] = usePrintChoice('paper', 'Paper', PAPERS);
  return (
    <PrintPage
      title="ST sheet"
      back="hand-outs"
      choices={[partControl, paperControl]}
      summary="Enough to run the night without the laptop. It holds secrets."
    >
      <style>{`@page { size: ${paper}; margin: 0.55in; @bottom-center { content: "Page " counter(page) " of " counter(pages); font: 8pt sans-serif } }`}</style>
      <div className="paper st-sheet" data-paper={paper}>
        <header>
          <b>{state.name}</b> <span>Night {state.night.number} · For Storytellers only</span>
        </header>
        {part !== 'tables' && <Night state={state} />}
        {part !== 'night' && <Tables state={state} />}
      </div>
    </PrintPage>
  );
}

import { Check } from 'lucide-react';
import { useRef, type ComponentType } from 'react';
import { withCommas } from '@/basics/words';
import { CLASH } from '@/chronicle/clashes/agenda';
import { tellEnded } from '@/chronicle/effects/entries';
import { EFFECT_ENDED, gathered, type DueItem, type DueKind } from '@/chronicle/time/agenda';
import { recordEntry } from '@/store/actions';
import { useSelectedScene } from '@/store/selected-scene';
import { useAgenda, useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { useShowMore } from '@/ui/controls/show-more';
import type { DueControls } from '@/ui/page/panel';
import { Ago, Countdown } from '@/ui/play/clocks';
import { PersonLink } from '@/ui/play/person-link';
import { useHeldHeights, usePlaces } from './due-order';
import { FaultWall } from './fault-wall';
import { PANELS } from './panels';
import { DUE_CONTROL } from './shell-commands';

const MOST_DUE = 60;
const MOST_NEXT = 6;
const CONTROLS = PANELS.reduce<DueControls>((all, { dueControls }) => ({ ...all, ...dueControls }), {});

function Controls<Kind extends DueKind>({ item }: { item: DueItem<Kind> }) {
  const Own: ComponentType<{ item: DueItem<Kind> }> | undefined = CONTROLS[item.kind];
  return Own && <Own item={item} />;
}

/** When a row is settled from the keyboard, the focus goes on to the row that takes its place, or else to the panel. */
const handsOnFocus = (row: HTMLLIElement) => () => {
  if (!row.querySelector(':focus-visible')) return;
  const rows = row.parentElement?.children ?? [];
  const place = [...rows].indexOf(row);
  queueMicrotask(() => {
    const control = (rows[place] ?? rows[0])?.querySelector<HTMLElement>(DUE_CONTROL);
    (control ?? document.querySelector('main'))?.focus();
  });
};

function DueRow({ item, height }: { item: DueItem; height?: number }) {
  const selected = useSelectedScene();
  const scene = useSkein(({ present }) =>
    item.since.scene === selected ? undefined : present.scenes[item.since.scene]?.name,
  );
  const count = item.count ?? 1;
  return (
    <li
      ref={handsOnFocus}
      data-id={item.id}
      style={{ minHeight: height }}
      className="flex flex-col gap-1.5 rounded-lg border-l-4 border-amber bg-card px-2.5 py-2 contain-content"
    >
      <div>
        <p className="flex items-start justify-between gap-2 font-semibold">
          <span className="line-clamp-3 min-w-0">
            <PersonLink person={item.on?.id} data-title>
              {item.title}
            </PersonLink>
          </span>{' '}
          {count > 1 && <span className="tag shrink-0 bg-amber-wash text-amber">{`×${withCommas(count)}`}</span>}
        </p>
        {item.kind !== CLASH && (
          <p className="text-soft">
            <span>{[item.detail, scene].map((part) => (part ? `${part} · ` : '')).join('')}</span>
            <Ago since={item.since} />
          </p>
        )}
      </div>
      <FaultWall name="This item">
        <Controls item={item} />
      </FaultWall>
    </li>
  );
}

/** Stands where a settled row was until the pointer leaves the list, so that the next does not slide under it. */
function Gap({ id, title, height }: { id: string; title: string; height: number }) {
  return (
    <li
      aria-hidden
      data-id={id}
      style={{ height }}
      className="flex items-center justify-center gap-1.5 rounded-lg border border-dashed px-2.5 text-soft"
    >
      <Check /> <span className="line-clamp-2 min-w-0 after:content-[attr(data-title)]" data-title={title} />
    </li>
  );
}

function DueList({ due }: { due: readonly DueItem[] }) {
  const list = useRef<HTMLUListElement>(null);
  const heights = useHeldHeights(list);
  const items = new Map(due.map((item) => [item.id, item]));
  const places = usePlaces(due).filter(({ id, settled }) => !settled || (heights.has(id) && due.length > 0));
  const [shown, more] = useShowMore(places, MOST_DUE);
  return (
    <>
      <ul ref={list} className="grid grid-cols-[repeat(auto-fill,minmax(min(20rem,100%),1fr))] items-start gap-2">
        {shown.map(({ id, title }) => {
          const [item, height] = [items.get(id), heights.get(id)];
          return item ? (
            <DueRow key={id} {...{ item, height }} />
          ) : (
            <Gap key={id} {...{ id, title }} height={height ?? 0} />
          );
        })}
      </ul>
      {more}
    </>
  );
}

/** Beside the panel, over it, or under it and one row high. */
type View = 'rail' | 'open' | 'peek';

export function DueRail({ view }: { view: View }) {
  const agenda = useAgenda();
  const due = gathered(agenda.due);
  const ended = due.filter(({ kind }) => kind === EFFECT_ENDED).map(({ id }) => id);
  const coming = agenda.next.filter(({ quiet }) => !quiet).slice(0, MOST_NEXT);
  return (
    <div className={view === 'peek' ? 'px-2' : 'flex flex-col gap-4 p-3 phone:p-2'}>
      <section aria-label="Due" className="flex flex-col gap-2">
        <div hidden={view === 'peek'} className="flex min-h-9 items-center gap-2">
          <h2 className={`text-xl ${due.length > 0 ? 'text-amber' : ''}`}>Due</h2>
          {due.length > 0 && <span className="rounded-full bg-amber px-2 font-semibold text-page">{due.length}</span>}
          {ended.length > 1 && (
            <Button look="quiet" className="ml-auto" onClick={() => void recordEntry(tellEnded, { effects: ended })}>
              {`Clear ${ended.length} ended`}
            </Button>
          )}
        </div>
        {due.length === 0 && view !== 'peek' && <p className="text-soft">Nothing needs you now.</p>}
        <DueList due={due} />
      </section>
      {coming.length > 0 && view !== 'peek' && (
        <section aria-label="Next">
          <h2 className="mb-1 text-xl">Next</h2>
          <ul className="flex flex-col gap-1">
            {coming.map(({ id, title, at }) => (
              <li key={id} className="flex gap-2">
                <Countdown to={at} className="w-18 shrink-0" />{' '}
                <span className="line-clamp-2 min-w-0 text-soft">{title}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

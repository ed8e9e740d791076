import { Check } from 'lucide-react';
import type { ComponentType } from 'react';
import { withCommas } from '@/basics/words';
import { CLASH } from '@/chronicle/clashes/agenda';
import type { DueItem, DueKind } from '@/chronicle/time/agenda';
import { useSelectedScene } from '@/store/selected-scene';
import { useSkein } from '@/store/store';
import { memoAlike } from '@/ui/page/memo-alike';
import type { DueControls } from '@/ui/page/panel';
import { Ago } from '@/ui/play/clocks';
import { PersonLink } from '@/ui/play/person-link';
import { otherRoomOf } from './due-order';
import { FaultWall } from './fault-wall';
import { PANELS } from './panels';
import { DUE_CONTROL } from './shell-commands';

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

export const DueRow = memoAlike(function DueRow({ item, height }: { item: DueItem; height?: number }) {
  const room = otherRoomOf(item, useSelectedScene());
  const scene = useSkein(({ present }) => room && present.scenes[room]?.name);
  const count = item.count ?? 1;
  return (
    <li
      ref={handsOnFocus}
      data-id={item.id}
      style={{ minHeight: height }}
      className="flex flex-col gap-1.5 rounded-lg border-l-4 border-amber bg-card px-2.5 py-2 contain-content in-data-[due=peek]:gap-1 in-data-[due=peek]:py-1"
    >
      <div className="relative">
        <p className="flex items-start justify-between gap-2 font-semibold">
          <span
            className={`min-w-0 ${item.kind === CLASH ? 'not-touch:line-clamp-3 in-data-[due=peek]:line-clamp-2' : 'line-clamp-3 in-data-[due=peek]:line-clamp-1'}`}
          >
            {/* To a finger, both lines are the link. */}
            <PersonLink
              person={item.on?.id}
              data-title
              className="hover:underline touch:after:absolute touch:after:inset-x-0 touch:after:h-11 touch:after:top-0"
            >
              {item.title}
            </PersonLink>
          </span>{' '}
          {count > 1 && <span className="tag shrink-0 bg-amber-wash text-amber">{`×${withCommas(count)}`}</span>}
        </p>
        {item.kind !== CLASH && (
          <p className="text-soft in-data-[due=peek]:truncate">
            {scene && <span className="font-semibold text-thread">{`${scene} · `}</span>}
            <span>{item.detail && `${item.detail} · `}</span>
            <Ago since={item.since} />
          </p>
        )}
      </div>
      <FaultWall name="This item">
        <Controls item={item} />
      </FaultWall>
    </li>
  );
});

/** Stands where a settled row was while the list is held, so that the next does not slide under it. */
export function Gap({ id, title, height }: { id: string; title: string; height: number }) {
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

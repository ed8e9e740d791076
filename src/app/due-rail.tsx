import { memo, useRef } from 'react';
import { tellEnded } from '@/chronicle/effects/entries';
import { EFFECT_ENDED, gathered, type DueItem } from '@/chronicle/time/agenda';
import { recordEntry } from '@/store/actions';
import { useSelectedScene } from '@/store/selected-scene';
import { useAgenda } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Tick } from '@/ui/controls/choices';
import { useShowMore } from '@/ui/controls/show-more';
import { useBroad, usePhone } from '@/ui/page/screen';
import { useScrollToTop } from '@/ui/page/use-scroll-to-top';
import { Countdown } from '@/ui/play/clocks';
import { setPeek, usePeek } from './dock/peek';
import { roomFirst, usePlaces } from './due-order';
import { DueRow, Gap } from './due-row';
import { useHeldList } from './steady/use-held-list';

const MOST_DUE = 60;
const MOST_NEXT = 6;

/** Beside the panel, over it, or under it and one row high. */
type View = 'rail' | 'open' | 'peek';

function DueList({ due, view }: { due: readonly DueItem[]; view: View }) {
  const list = useRef<HTMLUListElement>(null);
  const scene = useSelectedScene();
  const items = new Map(due.map((item) => [item.id, item]));
  const places = usePlaces(due);
  const asked = `${view} ${scene}`;
  const { ids, held } = useHeldList(list, roomFirst(places, items, scene), asked, view === 'open');
  const [shown, more] = useShowMore(due.length > 0 ? ids : [], MOST_DUE);
  useScrollToTop(list, asked);
  return (
    <>
      <ul ref={list} className="grid grid-cols-[repeat(auto-fill,minmax(min(20rem,100%),1fr))] items-start gap-2">
        {shown.map((id) => {
          const [item, height] = [items.get(id), held?.sizes.get(id)?.height];
          return item ? (
            <DueRow key={id} {...{ item, height }} />
          ) : (
            <Gap key={id} id={id} title={places.find((place) => place.id === id)?.title ?? ''} height={height ?? 0} />
          );
        })}
      </ul>
      {more}
    </>
  );
}

export const DueRail = memo(function DueRail({ view }: { view: View }) {
  const [agenda, peek, broad] = [useAgenda(), usePeek(), useBroad()];
  const phone = usePhone();
  const due = gathered(agenda.due);
  const ended = due.filter(({ kind }) => kind === EFFECT_ENDED).map(({ id }) => id);
  const coming = agenda.next.filter(({ quiet }) => !quiet).slice(0, MOST_NEXT);
  return (
    <div className={view === 'peek' ? 'px-2' : 'flex flex-col gap-4 p-3 phone:p-2'}>
      <section aria-label="Due" className="flex flex-col gap-2">
        <div hidden={view === 'peek'} className="flex min-h-9 touch:min-h-11 items-center gap-2">
          <h2 className={`text-xl ${due.length > 0 ? 'text-amber' : ''}`}>Due</h2>
          {due.length > 0 && <span className="rounded-full bg-amber px-2 font-semibold text-page">{due.length}</span>}
          {ended.length > 1 && (
            <Button look="quiet" className="ml-auto" onClick={() => void recordEntry(tellEnded, { effects: ended })}>
              {`Clear ${ended.length} ended`}
            </Button>
          )}
        </div>
        {due.length === 0 && view !== 'peek' && <p className="text-soft">Nothing needs you now.</p>}
        <DueList {...{ due, view }} />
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
      {view === 'open' && (phone || !broad) && (
        <Tick className="border-t text-soft" checked={peek} onChange={setPeek}>
          Keep what is due in view on every panel
        </Tick>
      )}
    </div>
  );
});

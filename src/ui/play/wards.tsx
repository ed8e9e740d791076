import { Anchor, Zap } from 'lucide-react';
import type { Running } from '@/chronicle/time/agenda';
import { recordEntry } from '@/store/actions';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { useShowMore } from '@/ui/controls/show-more';
import { memoAlike } from '@/ui/page/memo-alike';
import { goTo, hrefOf } from '@/ui/page/route';

const SHOWN = 6;

/** Fires a ward as it is stored, and opens it to show what it does. */
export function fireWard(id: string, route?: string): void {
  const { journal, present } = useSkein.getState();
  const firing = journal.engine.sets.map((set) => set.wards?.firing(present, id)).find(Boolean);
  const type = firing && journal.engine.types.get(firing.type)?.type;
  if (!type) return;
  void recordEntry(type, firing.data);
  // Waiting for its answer would draw the screen that is being left once more.
  const after = useSkein.getState().journal;
  if (route && after !== journal && after.entries.at(-1)?.type === type.type) goTo(route);
}

const WardRow = memoAlike(function WardRow({
  ward: { id, label: title, trigger, room, route = '' },
}: {
  ward: Running;
}) {
  return (
    <li className="flex items-start gap-1">
      <a
        href={hrefOf(route)}
        className="flex min-w-0 grow items-center touch:min-h-11 rounded-lg px-2 py-1 hover:bg-raised"
        title={trigger}
      >
        <span className="line-clamp-2 phone:line-clamp-3">
          <Anchor className="mr-1.5 inline size-4 align-[-2px] text-thread" />
          <span>{room ? `${room}: ${title}` : title}</span>{' '}
          <span className="text-soft">{trigger && `if ${trigger}`}</span>
        </span>
      </a>
      <Button
        icon={Zap}
        className="my-0.5 min-h-7 shrink-0 gap-1 px-2"
        aria-label={`Fire ${title}`}
        onClick={() => fireWard(id, route)}
      >
        Fire
      </Button>
    </li>
  );
});

/** Armed wards, each with its trigger. One whose room is not open says which that is. */
export function Wards({ label, wards }: { label: string; wards: readonly Running[] }) {
  const [shown, more] = useShowMore(wards, SHOWN);
  if (wards.length === 0) return null;
  return (
    <div className="-ml-2 min-w-0 justify-self-stretch">
      <ul aria-label={label}>
        {shown.map((ward) => (
          <WardRow key={ward.id} ward={ward} />
        ))}
      </ul>
      {more}
    </div>
  );
}

import type { DueItem } from '@/chronicle/agenda';
import { DECAYED } from '@/chronicle/hanging/agenda';
import { clearDecayed } from '@/chronicle/hanging/keeping-entries';
import { record } from '@/store/actions';
import { useAgenda } from '@/store/store';
import { Button, LinkButton } from '@/ui/button';
import { hrefOf } from '@/ui/route';

export function RollControls({ item: { about } }: { item: DueItem }) {
  return <LinkButton href={hrefOf(about.route ?? '')}>Roll it</LinkButton>;
}

export function DecayedControls({ item: { id, about } }: { item: DueItem }) {
  const all = useAgenda().due.flatMap((each) => (each.kind === DECAYED ? each.id : []));
  return (
    <div className="flex flex-wrap gap-1 *:flex-auto *:px-2">
      <Button onClick={() => void record(clearDecayed, { spells: [id] })}>Clear</Button>
      {all.length > 1 && (
        <Button onClick={() => void record(clearDecayed, { spells: all })}>Clear all {all.length}</Button>
      )}
      <LinkButton href={hrefOf(about.route ?? '')}>Renew…</LinkButton>
    </div>
  );
}

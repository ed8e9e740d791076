import { useShallow } from 'zustand/react/shallow';
import type { DueItem } from '@/chronicle/time/agenda';
import { DECAYED } from '@/rule-sets/hung-spells/record/agenda';
import { clearDecayed } from '@/rule-sets/hung-spells/record/keeping-entries';
import { recordEntry } from '@/store/actions';
import { useSkein } from '@/store/store';
import { Button, LinkButton } from '@/ui/controls/button';
import { hrefOf } from '@/ui/page/route';

export function RollControls({ item: { about } }: { item: DueItem<'hanging-roll'> }) {
  return <LinkButton href={hrefOf(about.route)}>Roll it</LinkButton>;
}

export function DecayedControls({ item: { id, about } }: { item: DueItem<'hanging-decayed'> }) {
  const all = useSkein(
    useShallow(({ agenda }) => agenda.due.filter(({ kind }) => kind === DECAYED).map((each) => each.id)),
  );
  return (
    <div className="flex flex-wrap gap-1 *:flex-auto *:px-2">
      <Button onClick={() => void recordEntry(clearDecayed, { spells: [id] })}>Clear</Button>
      {all.length > 1 && (
        <Button onClick={() => void recordEntry(clearDecayed, { spells: all })}>Clear all {all.length}</Button>
      )}
      <LinkButton href={hrefOf(about.route)}>Renew…</LinkButton>
    </div>
  );
}

import { bearerOf, type Person } from '@/chronicle/state';
import { useAgenda, useChronicle } from '@/store/store';
import { Card } from '@/ui/layout';
import { RunningRow } from '@/ui/running-row';
import { useShowMore } from '@/ui/show-more';

/** What this mage keeps running, or with no mage picked what any does, newest first. */
export function RunningSpells({ mage }: { mage?: Person }) {
  const state = useChronicle();
  const spells = useAgenda().running.filter(({ id }) => {
    const caster = state.effects[id]?.facts?.caster;
    return mage ? caster === mage.id : caster !== undefined;
  });
  const [shown, more] = useShowMore(spells.toReversed(), 4);
  if (spells.length === 0) return null;
  return (
    <Card title={mage ? `${mage.name} keeps running` : 'Running'} className="gap-1! p-3">
      <ul className="-mx-2">
        {shown.map((each) => (
          <RunningRow key={each.id} running={each} bearerName={bearerOf(state, each.bearer)?.name} />
        ))}
      </ul>
      {more}
    </Card>
  );
}

import { endEffect } from '@/chronicle/effects/entries';
import type { Effect } from '@/chronicle/state';
import { recordLapse } from '@/rule-sets/paradox/record/bedlam-entries';
import { resolveLapse } from '@/rule-sets/paradox/record/resolve-bedlam';
import { recordEntry } from '@/store/actions';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { RunningCard } from '@/ui/play/running-card';

/** The one thing that an ST does to this type of Paradox, if there is one. */
function Deed({ effect, bearer }: { effect: Effect; bearer: string }) {
  const { id, facts, label } = effect;
  const lapse = resolveLapse({ effect: id }, useChronicle()).data;
  const about = <span className="sr-only">({`${bearer}, ${label}`})</span>;
  if (facts?.paradox?.type === 'manifestation') {
    return <Button onClick={() => void recordEntry(endEffect, { effect: id })}>Banished {about}</Button>;
  }
  if (!lapse) return null;
  return (
    <Button onClick={() => void recordEntry(recordLapse, lapse)}>
      Played against it: {lapse.cost === 'warning' ? 'warn' : '−1 Willpower'} {about}
    </Button>
  );
}

export function InForce() {
  return (
    <RunningCard
      title="In force"
      where={({ facts }) => facts?.paradox}
      empty="No Paradox is on anyone."
      most={12}
      deed={(effect, bearer) => <Deed {...{ effect, bearer }} />}
    />
  );
}

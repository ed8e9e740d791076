import { endEffect } from '@/chronicle/effects/entries';
import type { Effect } from '@/chronicle/state';
import { lapsesOf, recordLapse } from '@/rule-sets/paradox/record/bedlam-entries';
import { lapseCost } from '@/rule-sets/paradox/rules/bedlam';
import { recordEntry } from '@/store/actions';
import { Button } from '@/ui/controls/button';
import { RunningCard } from '@/ui/play/running-card';

/** The one thing that an ST does to this type of Paradox, if there is one. */
function Deed({ effect, bearer }: { effect: Effect; bearer: string }) {
  const { id, facts, label } = effect;
  const about = <span className="sr-only">({`${bearer}, ${label}`})</span>;
  if (facts?.paradox === 'manifestation') {
    return <Button onClick={() => void recordEntry(endEffect, { effect: id })}>Banished {about}</Button>;
  }
  if (facts?.paradox !== 'bedlam') return null;
  const cost = lapseCost(lapsesOf(effect));
  return (
    <Button onClick={() => void recordEntry(recordLapse, { effect: id, person: effect.bearer.id, cost })}>
      Played against it: {cost === 'warning' ? 'warn' : '−1 Willpower'} {about}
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

import { endEffect } from '@/chronicle/core/effect-entries';
import type { Effect } from '@/chronicle/effects';
import { lapsesOf, recordLapse } from '@/chronicle/paradox/bedlam-entries';
import { bearerOf } from '@/chronicle/state';
import { lapseCost } from '@/rules/awakening/bedlam';
import { record } from '@/store/actions';
import { useAgenda, useChronicle } from '@/store/store';
import { Button } from '@/ui/button';
import { Card, Empty } from '@/ui/layout';
import { RunningRow } from '@/ui/running-row';
import { useShowMore } from '@/ui/show-more';

/** The one thing that an ST does to this type of Paradox, if there is one. */
function Deed({ effect, bearer }: { effect: Effect; bearer: string }) {
  const { id, facts, label } = effect;
  const about = <span className="sr-only">({`${bearer}, ${label}`})</span>;
  if (facts?.paradox === 'manifestation') {
    return <Button onClick={() => void record(endEffect, { effect: id })}>Banished {about}</Button>;
  }
  if (facts?.paradox !== 'bedlam') return null;
  const cost = lapseCost(lapsesOf(effect));
  return (
    <Button onClick={() => void record(recordLapse, { effect: id, person: effect.bearer.id, cost })}>
      Played against it: {cost === 'warning' ? 'warn' : '−1 Willpower'} {about}
    </Button>
  );
}

export function InForce() {
  const state = useChronicle();
  const inForce = useAgenda().running.filter(({ id }) => state.effects[id]?.facts?.paradox);
  const [shown, more] = useShowMore(inForce.toReversed(), 12);
  return (
    <Card title="In force">
      {shown.length === 0 && <Empty>No Paradox is on anyone.</Empty>}
      {shown.map((running) => {
        const effect = state.effects[running.id];
        const bearer = bearerOf(state, running.bearer)?.name ?? '';
        return (
          <div
            key={running.id}
            className="grid items-start gap-x-3 border-t pt-2 @2xl:grid-cols-[minmax(0,1fr)_21.5rem]"
          >
            <ul>
              <RunningRow running={running} bearerName={bearer} />
            </ul>
            {effect && <Deed {...{ effect, bearer }} />}
          </div>
        );
      })}
      {more}
    </Card>
  );
}

import type { Effect } from '@/chronicle/state';
import { recordLapse } from '@/rule-sets/paradox/record/bedlam-entries';
import { banish, entitiesOf } from '@/rule-sets/paradox/record/manifestation-entries';
import { resolveLapse } from '@/rule-sets/paradox/record/resolve-bedlam';
import { bringInAsPerson } from '@/rule-sets/paradox/record/resolve-manifestation';
import { recordEntry, runAction } from '@/store/actions';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { PersonLink } from '@/ui/play/person-link';
import { RunningCard } from '@/ui/play/running-card';

/** What an ST does to this type of Paradox, if anything. */
function Deed({ effect, bearer }: { effect: Effect; bearer: string }) {
  const { id, facts, label } = effect;
  const state = useChronicle();
  const lapse = resolveLapse({ effect: id }, state).data;
  const about = <span className="sr-only">({`${bearer}, ${label}`})</span>;
  if (facts?.paradox?.type === 'manifestation') {
    const [entity] = entitiesOf(state, id);
    return (
      <div className="flex items-center justify-between gap-2">
        {entity ? (
          <p className="min-w-0">
            <PersonLink person={entity.id} /> <span className="text-soft">in {state.scenes[entity.scene]?.name}</span>
          </p>
        ) : (
          <Button className="grow" onClick={() => void runAction(bringInAsPerson(id))}>
            Bring in as a person {about}
          </Button>
        )}
        <Button onClick={() => void recordEntry(banish, { effect: id })}>Banished {about}</Button>
      </div>
    );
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
      deed={(effect, bearer) => (
        <div className="flex flex-col gap-1">
          <Deed {...{ effect, bearer }} />
          <p className="text-soft empty:hidden">{effect.facts?.paradox?.more}</p>
        </div>
      )}
    />
  );
}

import { useState } from 'react';
import { actionOf } from '@/chronicle/log/write';
import { movePeople } from '@/chronicle/people/entries';
import { personNamed } from '@/chronicle/people/people';
import { player, traitOf } from '@/chronicle/people/traits';
import { conditionOf } from '@/chronicle/pools/condition';
import { sceneRef } from '@/chronicle/references';
import type { Person } from '@/chronicle/state';
import { useNotesOn } from '@/panels/notes/note-box';
import { useChronicle, useEngine } from '@/store/store';
import { EditInPlace } from '@/ui/controls/edit-in-place';
import { Empty, Page } from '@/ui/page/layout';
import { hrefOf, useRoute } from '@/ui/page/route';
import { OnPerson } from '@/ui/play/on-person';
import { HealthBoxes } from '@/ui/pools/health-boxes';
import { PoolDots } from '@/ui/pools/pool-dots';
import { OwnLog, OwnNotes } from './own-log';
import { Sheet } from './sheet';

/** In one column, what is running comes before the notes. */
const COLUMN = 'flex min-w-0 flex-col gap-4 @max-3xl:contents @max-3xl:*:nth-2:order-1';
const sceneField = sceneRef('Scene');

function Known({ person }: { person: Person }) {
  const { id, name, scene } = person;
  const { health, pools } = conditionOf(useEngine(), useChronicle(), id);
  useNotesOn(id);
  const playedBy = traitOf(person, player);
  return (
    <Page
      title={name}
      actions={
        <>
          {playedBy && <span className="text-soft">Played by {playedBy}</span>}
          <div className="flex items-center gap-1.5">
            <span className="text-soft">In</span>
            <div className="w-40 rounded-lg border border-edge">
              <EditInPlace
                draftKey={`person/${id}/scene`}
                label={`Scene of ${name}`}
                schema={sceneField}
                value={scene}
                action={(to) => actionOf(movePeople, { people: [id], scene: to })}
              />
            </div>
          </div>
        </>
      }
    >
      <div className="split-uneven">
        <div className={COLUMN}>
          <section aria-label="Health and pools" className="card py-3">
            <HealthBoxes person={id} health={health} />
            {pools.map(({ pool, level }) => (
              <PoolDots key={pool.id} person={id} {...{ pool, level }} />
            ))}
            {pools.length === 0 && (
              <p className="border-t pt-2 text-soft">A pool is counted once the sheet below has its figure.</p>
            )}
          </section>
          <OwnNotes person={id} />
        </div>
        <div className={COLUMN}>
          <section aria-label="Running" className="card flex flex-col gap-2 py-3">
            <h2 className="sr-only">Running</h2>
            <OnPerson person={person} />
          </section>
          <OwnLog person={person} />
        </div>
      </div>
      <Sheet person={person} />
    </Page>
  );
}

export function PersonPage() {
  const state = useChronicle();
  const { rest, parameters } = useRoute();
  // The page keeps to its person if they are renamed while it is open.
  const address = `${rest} ${parameters.get('id')}`;
  const [found, setFound] = useState<{ address: string; id: string }>();
  const kept = found?.address === address ? state.people[found.id] : undefined;
  const person = kept ?? state.people[parameters.get('id') ?? ''] ?? personNamed(state, rest);
  if (person && !kept) setFound({ address, id: person.id });
  if (person) return <Known key={person.id} person={person} />;
  return (
    <Page title="Person">
      <Empty>
        {rest ? `Nobody on the roster is called “${rest}”.` : 'This address names nobody.'} Look on the{' '}
        <a className="link" href={hrefOf('roster')}>
          Roster
        </a>
        .
      </Empty>
    </Page>
  );
}

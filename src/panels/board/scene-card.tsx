import { Swords } from 'lucide-react';
import { useState } from 'react';
import { DAY } from '@/basics/duration';
import { grouped } from '@/basics/grouped';
import { actionOf } from '@/chronicle/log/write';
import { absentees } from '@/chronicle/people/check-in';
import { peopleIn, roster } from '@/chronicle/people/people';
import { isInNeed } from '@/chronicle/pools/condition';
import { ELSEWHERE, type Person } from '@/chronicle/state';
import type { Running } from '@/chronicle/time/agenda';
import { storyDate } from '@/chronicle/time/calendar';
import { modeOf, sceneTime } from '@/chronicle/time/clock';
import { renameScene, sceneName } from '@/chronicle/time/scene-entries';
import { CatchUp } from '@/panels/board/fight/catch-up';
import { Fight } from '@/panels/board/fight/fight';
import { StartFight } from '@/panels/board/fight/start-fight';
import { useSelectedScene } from '@/store/selected-scene';
import { useChronicle, useEngine, useTicking } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { EditInPlace } from '@/ui/controls/edit-in-place';
import { useShowMore } from '@/ui/controls/show-more';
import { InViewFirst } from '@/ui/page/in-view-first';
import { hrefOf } from '@/ui/page/route';
import { usePhone } from '@/ui/page/screen';
import { ModeMark, SceneClock } from '@/ui/play/clocks';
import { RunningList } from '@/ui/play/running-row';
import { Wards } from '@/ui/play/wards';
import { ConditionMarks } from '@/ui/pools/condition-marks';
import { PersonChip } from './person-chip';

/** Each row is isolated, so that a clock's tick leaves it unpainted. */
const ROW =
  'isolate grid items-start justify-items-start gap-x-4 border-t py-1 @xl/scene:grid-cols-[11.5rem_minmax(0,1fr)] touch:@xl/scene:grid-cols-[13rem_minmax(0,1fr)]';

/** With more people than this, the browser lays out only the rows that are near the screen. */
const MANY = 60;

interface Props {
  scene: string;
  byBearer: ReadonlyMap<string, readonly Running[]>;
  wards: ReadonlyMap<string, readonly Running[]>;
  /** The people picked out to be moved. */
  chosen: readonly string[];
  choose: (person: string) => void;
}

export function SceneCard({ scene, byBearer, wards, chosen, choose }: Props) {
  const state = useChronicle();
  const selected = useSelectedScene() === scene;
  const phone = usePhone();
  const day = useTicking((live) => Math.floor((live.origin + sceneTime(live, scene)) / DAY));
  const name = state.scenes[scene]?.name ?? '';
  const fight = state.sets.fights[scene];
  const [starting, setStarting] = useState(false);
  const isAbsent = absentees(state);
  const everyone = peopleIn(state, scene);
  const byAbsence = grouped(everyone, isAbsent);
  const people = byAbsence.get(false) ?? [];
  const [absent, moreAbsent] = useShowMore(byAbsence.get(true) ?? [], 12);
  const canFight = scene !== ELSEWHERE && !fight && people.length > 1 && !state.night.ended;
  const own = byBearer.get(scene) ?? [];
  const engine = useEngine();
  const hasRow = ({ id }: Person) => byBearer.has(id) || wards.has(id) || isInNeed(engine, state, id);
  const byRow = grouped(people, hasRow);
  const [burdened, moreBurdened] = useShowMore(byRow.get(true) ?? [], 12);
  const [free, moreFree] = useShowMore(byRow.get(false) ?? [], 60);

  const chip = (person: Person) => <PersonChip {...{ person, choose }} isChosen={chosen.includes(person.id)} />;

  return (
    <section
      aria-label={name}
      className={`card @container/scene py-2 phone:py-1 contain-content ${selected ? 'border-thread' : ''} ${roster(state).length > MANY ? '[&:not(:has(>[data-fold]))>.isolate]:as-seen' : ''}`}
    >
      <div className="flex flex-wrap items-center gap-x-4 pb-1 phone:gap-x-2">
        <h2 className={scene === ELSEWHERE ? 'grow text-xl' : 'sr-only'}>{name}</h2>
        {scene !== ELSEWHERE && (
          <div className="min-w-0 flex-1 basis-32 phone:basis-24">
            <EditInPlace
              draftKey={`scene-name/${scene}`}
              label={`Name of ${name}`}
              className="-ml-1.5 py-0 font-serif text-xl"
              schema={sceneName}
              value={name}
              action={(to) => actionOf(renameScene, { scene, name: to, was: name })}
            />
          </div>
        )}
        <CatchUp scene={scene} />
        {canFight && (
          <Button
            look="quiet"
            icon={Swords}
            aria-label={`Fight in ${name}`}
            aria-expanded={starting}
            onClick={() => setStarting(!starting)}
          >
            Fight
          </Button>
        )}
        {/* A phone's header has the selected scene's clock. */}
        <p className={`flex items-center gap-x-4 phone:gap-x-3 ${selected ? '' : 'phone:basis-full'}`}>
          {!(phone && selected) && <ModeMark mode={modeOf(state, scene)} />}
          <span className="shrink-0 text-soft">{storyDate({ origin: 0 }, day * DAY)}</span>
          {!(phone && selected) && <SceneClock scene={scene} className="ml-auto text-2xl phone:text-xl" />}
        </p>
      </div>
      {canFight && starting && <StartFight scene={scene} close={() => setStarting(false)} />}
      <InViewFirst>
        {fight && <Fight {...{ scene, fight, byBearer }} />}
        {own.length > 0 && (
          <div className={ROW}>
            <span className="py-1 text-soft">On the scene</span>
            <RunningList running={own} />
          </div>
        )}
        {wards.has(scene) && (
          <div className={ROW}>
            <span className="py-1 text-soft">Wards</span>
            <Wards label={`Wards in ${name}`} wards={wards.get(scene) ?? []} />
          </div>
        )}
        {burdened.map((person) => (
          <div key={person.id} role="group" aria-label={person.name} className={ROW}>
            {chip(person)}
            <div className="min-w-0 justify-self-stretch">
              <ConditionMarks person={person.id} />
              {byBearer.has(person.id) && <RunningList running={byBearer.get(person.id) ?? []} />}
              <Wards label={`Carried by ${person.name}`} wards={wards.get(person.id) ?? []} />
            </div>
          </div>
        ))}
        {moreBurdened}
        {free.length > 0 && (
          <ul aria-label={`Also in ${name}`} className="isolate flex flex-wrap gap-1.5 border-t pt-2 pb-1">
            {free.map((person) => (
              <li key={person.id} className="max-w-full">
                {chip(person)}
              </li>
            ))}
          </ul>
        )}
        {moreFree}
        {absent.length > 0 && (
          <div className={ROW}>
            <span className="py-1 text-soft">Not checked in</span>
            <ul
              aria-label={`Absent from ${name}`}
              className="flex flex-wrap gap-1.5 py-1 [&_.button]:border-dashed [&_.button]:text-soft"
            >
              {absent.map((person) => (
                <li key={person.id} className="max-w-full">
                  {chip(person)}
                </li>
              ))}
            </ul>
          </div>
        )}
        {moreAbsent}
      </InViewFirst>
      {everyone.length === 0 && scene !== ELSEWHERE && (
        <p className="border-t pt-2 text-soft">
          Nobody is here. Pick people in another scene, or add them on the{' '}
          <a className="link" href={hrefOf('roster')}>
            Roster
          </a>
          .
        </p>
      )}
    </section>
  );
}

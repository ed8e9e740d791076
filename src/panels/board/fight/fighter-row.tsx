import { Eye, EyeOff, LogOut } from 'lucide-react';
import { initiativeField, leaveFight, placeFighter, showOrder, stepIn } from '@/chronicle/fights/entries';
import type { Fighter } from '@/chronicle/fights/order';
import { actionOf } from '@/chronicle/log/write';
import { healthOf } from '@/chronicle/pools/wounds';
import type { Running } from '@/chronicle/time/agenda';
import { recordEntry } from '@/store/actions';
import { useReading } from '@/store/use-reading';
import { Button } from '@/ui/controls/button';
import { EditInPlace } from '@/ui/controls/edit-in-place';
import { Popover } from '@/ui/controls/popover';
import { memoAlike } from '@/ui/page/memo-alike';
import { usePhone } from '@/ui/page/screen';
import { Countdown } from '@/ui/play/clocks';
import { PersonLink } from '@/ui/play/person-link';
import { HealthBoxes, HealthInBrief } from '@/ui/pools/health-boxes';

interface Props {
  scene: string;
  fighter: Fighter;
  standing?: 'Now' | 'Next';
  running: readonly Running[];
}

/** Always one line high, so that nothing moves as the fight goes on. The scene's rows below have the rest. */
export const FighterRow = memoAlike(function FighterRow({
  scene,
  fighter: { person, initiative, holding, hidden },
  standing,
  running,
}: Props) {
  const name = useReading(({ people }) => people[person]?.name ?? '');
  const health = useReading((state) => healthOf(state, person));
  // A phone has no room for these in the row, and no hover to say what they do.
  const phone = usePhone();
  const deed = { look: phone ? 'plain' : 'quiet', className: 'min-h-8' } as const;
  const deeds = (
    <>
      <Button
        {...deed}
        icon={hidden ? EyeOff : Eye}
        aria-label={`Keep ${name} off the second screen`}
        title="Keep off the second screen"
        aria-pressed={hidden === true}
        onClick={() => void recordEntry(showOrder, { scene, person, shown: hidden === true })}
      >
        {phone && 'Off the second screen'}
      </Button>
      <Button
        {...deed}
        icon={LogOut}
        aria-label={`${name} leaves the fight`}
        title="Leave the fight"
        onClick={() => void recordEntry(leaveFight, { scene, person })}
      >
        {phone && 'Leaves the fight'}
      </Button>
    </>
  );
  return (
    <li
      aria-label={name}
      aria-current={standing === 'Now' || undefined}
      className={`grid grid-cols-[3.75rem_2.75rem_minmax(0,1fr)_7.25rem] not-phone:@max-2xl/scene:grid-cols-[4.75rem_2.75rem_minmax(0,1fr)_auto_auto] items-center rounded-lg not-phone:gap-x-2 not-phone:px-1 @2xl/scene:grid-cols-[4.75rem_2.75rem_9rem_10.5rem_minmax(0,1fr)_auto] ${standing === 'Now' ? 'bg-chosen' : ''}`}
    >
      {holding && standing !== 'Now' && !health.down ? (
        <Button
          className="min-h-7.5 px-0"
          aria-label={`Step in: ${name}`}
          onClick={() => void recordEntry(stepIn, { scene, person })}
        >
          Step in
        </Button>
      ) : (
        <span className={`pl-1.5 ${health.down ? 'text-bad' : standing === 'Now' ? 'font-semibold' : 'text-soft'}`}>
          {health.down ? 'Down' : standing}
        </span>
      )}
      <EditInPlace
        draftKey={`fight/${scene}/${person}`}
        label={`Initiative of ${name}`}
        className="px-0 text-center tabular-nums"
        schema={initiativeField}
        value={initiative}
        action={(to) => actionOf(placeFighter, { scene, person, initiative: to })}
      />
      <PersonLink
        person={person}
        className={`flex items-center py-1 hover:underline touch:h-11 touch:py-0 ${health.down ? 'text-soft' : ''}`}
      >
        <span className="truncate phone:line-clamp-2 phone:leading-5 phone:whitespace-normal">{name}</span>
      </PersonLink>
      <Popover
        label={`Wounds of ${name}`}
        opener={
          <Button look="quiet" className="min-h-8 justify-start min-w-0 px-1">
            <span className="sr-only">Wounds of {name}:</span> <HealthInBrief health={health} />
          </Button>
        }
      >
        {phone && <p className="font-serif text-xl">{name}</p>}
        <HealthBoxes person={person} health={health} />
        {phone && <div className="flex flex-col gap-1.5 border-t pt-2">{deeds}</div>}
      </Popover>
      <p className="truncate text-soft @max-2xl/scene:hidden">
        {running.map(({ id, label, ends }) => (
          <span key={id} className="mr-3">
            <span className="inline-block max-w-[calc(100%-5rem)] truncate align-bottom text-ink">{label}</span>{' '}
            {typeof ends !== 'string' && <Countdown to={ends} />}
          </span>
        ))}
      </p>
      {!phone && <div className="flex">{deeds}</div>}
    </li>
  );
});

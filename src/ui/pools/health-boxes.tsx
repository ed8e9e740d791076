import { Minus, Plus } from 'lucide-react';
import { capitalised } from '@/basics/words';
import { adjustPools } from '@/chronicle/pools';
import { suffers } from '@/chronicle/pools/consequences';
import { WOUND_MARKS, WOUNDS, woundsInWords, type Health, type Wound } from '@/chronicle/pools/wounds';
import { recordEntry } from '@/store/actions';
import { Button } from '@/ui/controls/button';

const BOX = 'grid place-content-center rounded-sm border border-edge leading-none font-semibold';

/** Health at a glance, for a row that has other things to say. */
export function HealthInBrief({ health }: { health: Health }) {
  return (
    <span
      role="img"
      aria-label={woundsInWords(health) || 'Unhurt'}
      className="inline-flex max-w-full items-center gap-0.5"
    >
      {health.boxes.map((wound, box) => (
        <span key={box} className={`${BOX} size-4.5 min-w-0 text-bad`}>
          {wound && WOUND_MARKS[wound]}
        </span>
      ))}
      {health.over > 0 && <span className="ml-1 text-bad">+{health.over}</span>}
    </span>
  );
}

/** A click on a marked box heals that kind of wound, and on an empty one marks it bashing. */
export function HealthBoxes({ person, health }: { person: string; health: Health }) {
  const { boxes, wounds, unmarked, over, down } = health;
  const change = (wound: Wound, by: number) =>
    void recordEntry(adjustPools, { consequences: suffers(person, wound, by) });
  const words = down ? `Down${over > 0 ? `, +${over}` : ''}` : `${unmarked} of ${boxes.length}`;
  return (
    <div role="group" aria-label="Wounds" className="flex flex-col gap-1.5 pb-2">
      <div
        role="meter"
        aria-label="Health"
        aria-valuemin={0}
        aria-valuemax={boxes.length}
        aria-valuenow={unmarked}
        aria-valuetext={words}
      >
        Health <span className={`tabular-nums ${down ? 'font-semibold text-bad' : 'text-soft'}`}>{words}</span>
      </div>
      <div aria-hidden className="flex flex-wrap gap-1 phone:gap-px">
        {boxes.map((wound, box) => (
          <button
            key={box}
            type="button"
            tabIndex={-1}
            className={`${BOX} size-8 touch:size-11 bg-well text-xl text-bad hover:border-ink`}
            onClick={() => change(wound ?? 'bashing', wound ? -1 : 1)}
          >
            {wound && WOUND_MARKS[wound]}
          </button>
        ))}
      </div>
      {WOUNDS.toReversed().map((wound) => (
        <div key={wound} className="flex items-center gap-1">
          <span aria-hidden className="w-5 text-center font-semibold text-bad">
            {WOUND_MARKS[wound]}
          </span>
          <span className="grow">
            {capitalised(wound)} <span className="text-soft tabular-nums">{wounds[wound] ?? 0}</span>
          </span>
          <Button
            repeats
            icon={Minus}
            className="w-9 px-0"
            aria-label={`Heal 1 ${wound}`}
            disabled={!wounds[wound]}
            onClick={() => change(wound, -1)}
          />
          <Button
            repeats
            icon={Plus}
            className="w-9 px-0"
            aria-label={`Mark 1 ${wound}`}
            onClick={() => change(wound, 1)}
          />
        </div>
      ))}
    </div>
  );
}

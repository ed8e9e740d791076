// What the slips and the ST sheet both need: the chronicle at one moment, in words that stay true on paper.
import { specOf } from '@/basics/fields';
import { setsInUse, type Engine } from '@/chronicle/engine';
import { traitsOf } from '@/chronicle/people/traits';
import type { Condition } from '@/chronicle/pools/condition';
import { poolsOf } from '@/chronicle/pools/pool';
import { WOUND_MARKS, woundsInWords } from '@/chronicle/pools/wounds';
import type { Chronicle, Person } from '@/chronicle/state';
import type { Row } from '@/ui/print/print-layout';

/** Words a person's sheet, as "Mage · Willpower 6". The ST's notes are no part of it, nor where a pool that gathers began. */
export function sheetWriter(engine: Engine, state: Chronicle): (person: Person, without?: readonly string[]) => string {
  const sets = setsInUse(engine, state);
  const starts = poolsOf(sets).flatMap(({ kind, figure }) => (kind === 'gathers' ? figure.id : []));
  const traits = traitsOf(sets).filter(({ id, group }) => group !== 'Notes' && !starts.includes(id));
  return (person, without = []) =>
    traits
      .flatMap(({ id, schema }) => {
        const value = person.traits[id];
        if (value === undefined || without.includes(id)) return [];
        const { label, options } = specOf(schema);
        const words = options?.find((option) => option.value === value)?.label ?? value;
        return id === 'kind' ? words : `${label} ${words}`.replaceAll(' ', '\u00a0');
      })
      .join('\u00a0· ');
}

const [OPEN, FILLED] = ['☐', '☒'];
/** Room to mark a pool that has no top. */
const SPARE_BOXES = 5;
const inFives = (boxes: string): string => boxes.replace(/.{5}(?=.)/g, '$& ');

/** Pools and Health as they stand. An open box is there to be ticked, as a point is spent or gained or a wound taken. */
export function conditionRows({ pools, health }: Condition): Row[] {
  const marks = health.boxes.map((wound) => (wound ? `[${WOUND_MARKS[wound]}]` : OPEN)).join('');
  const hurt = [woundsInWords(health), health.down && `down${health.over > 0 ? ` +${health.over}` : ''}`].filter(
    Boolean,
  );
  return [
    ...pools.map(({ pool: { label }, level: { left, full } }) => ({
      label,
      text:
        full === undefined
          ? `${inFives(FILLED.repeat(left) + OPEN.repeat(SPARE_BOXES))} ${left}`
          : `${inFives(OPEN.repeat(left).padStart(full, FILLED))} ${left} of ${full} left`,
    })),
    { label: 'Health', text: `${marks} ${hurt.join(', ')}`.trim() },
  ];
}

import type { ReactNode } from 'react';
import { range } from '@/basics/numbers';
import { onPerson } from '@/chronicle/state';
import { momentOf } from '@/chronicle/time/clock';
import { StoppedClock } from '@/rule-sets/ascension/panel/stopped-clock';
import { rolledInWords } from '@/rule-sets/ascension/rules/d10';
import { progressOf, ritualInWords, type Ritual } from '@/rule-sets/dusk/record/rituals';
import { useAgenda, useChronicle } from '@/store/store';
import { Ago, Countdown } from '@/ui/play/clocks';
import { PersonLink } from '@/ui/play/person-link';

const MOST_BEADS = 30;
const ROLLS_SHOWN = 5;

export function RitualSoFar({ ritual, children }: { ritual: Ritual; children: ReactNode }) {
  const state = useChronicle();
  const { id, name, mage, required, rolls, began, broken } = ritual;
  const { stored } = progressOf(ritual);
  const next = useAgenda().next.find((each) => each.id === id);
  const first = Math.max(0, rolls.length - ROLLS_SHOWN);
  return (
    <div className="flex flex-col gap-1 border-b pb-2">
      <h2 className="text-xl">{name}</h2>
      <p className="text-soft">
        <PersonLink person={mage} /> · begun <Ago since={momentOf(state, onPerson(mage), began)} />
        {next && (
          <>
            {' '}
            · next roll in <Countdown to={next.at} />
          </>
        )}
      </p>
      {next && <StoppedClock person={mage} />}
      <div aria-hidden className="flex flex-wrap gap-1">
        {range(1, Math.min(MOST_BEADS, Math.max(required, stored))).map((bead) => (
          <span
            key={bead}
            className={`size-5 rounded-full border-2 ${bead > required ? 'border-good bg-good' : `border-thread ${bead <= stored ? 'bg-thread' : ''}`}`}
          />
        ))}
      </div>
      <p className="font-semibold">{broken ? 'Botched by a disruption' : ritualInWords(ritual)}</p>
      {rolls.length > 0 && (
        <ol aria-label="Rolls so far" start={first + 1} className="list-inside list-decimal text-soft">
          {rolls.slice(first).map((roll, index) => (
            <li key={index}>
              Difficulty {roll.difficulty}: {rolledInWords(roll)}
              {roll.willpower && ', with Willpower'}
              {roll.botch && roll.saved && ', saved with a turn and 1 Willpower'}
            </li>
          ))}
        </ol>
      )}
      {children}
    </div>
  );
}

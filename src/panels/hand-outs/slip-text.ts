// All that a player's slip says. The page adds nothing to it.
import { modifierInWords } from '@/chronicle/effects/effects';
import type { Engine } from '@/chronicle/engine';
import { isOnSlip } from '@/chronicle/hand-outs/slip-marks';
import { roster } from '@/chronicle/people/people';
import { isSleeper, player, traitOf } from '@/chronicle/people/traits';
import { conditionOf } from '@/chronicle/pools/condition';
import type { Chronicle } from '@/chronicle/state';
import { runningByBearer, type Running } from '@/chronicle/time/agenda';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { storyDateAndTime } from '@/chronicle/time/calendar';
import { sceneTime } from '@/chronicle/time/clock';
import { endInWords } from '@/chronicle/time/in-words';
import type { CardText } from '@/ui/print/print-cards';
import type { Row } from '@/ui/print/print-layout';
import { conditionRows, sheetWriter } from './on-paper';

export const WHO = { players: 'Players', carrying: 'Only with effects', all: 'Everyone' };

/** An effect's note may be for the ST alone, so it is never printed here. */
function carriedRows(state: Chronicle, carried: readonly Running[] = []): Row[] {
  if (carried.length === 0) return [{ label: 'You carry', text: 'Nothing that you know of.' }];
  return carried.flatMap((running, place) => [
    { label: place === 0 ? 'You carry' : 'and', text: running.label, bold: true },
    { label: '', text: [...(running.modifiers ?? []).map(modifierInWords), endInWords(state, running)].join(' · ') },
  ]);
}

export function slipsOf(engine: Engine, state: Chronicle, who: keyof typeof WHO): CardText[] {
  const carried = runningByBearer(agendaOf(state, engine.sets).running.filter((each) => isOnSlip(state, each)));
  const sheetOf = sheetWriter(engine, state);
  const people = roster(state).filter(
    (person) =>
      who === 'all' || carried.has(person.id) || (who === 'players' && (traitOf(person, player) || !isSleeper(person))),
  );
  return people.map((person) => {
    const { health, pools } = conditionOf(engine, state, person.id);
    return {
      id: person.id,
      title: person.name,
      kind: 'Check-in slip',
      rows: [
        ...carriedRows(state, carried.get(person.id)),
        // What has gathered on someone is among the things that they carry, where the ST may keep it from them.
        ...conditionRows({ health, pools: pools.filter(({ pool }) => pool.kind !== 'gathers') }),
        { label: 'Sheet', text: sheetOf(person) },
        { label: 'Player', text: traitOf(person, player) ?? '' },
        {
          label: `Night ${state.night.number}`,
          text: `${state.name} · ${storyDateAndTime(state, sceneTime(state, person.scene))}`,
        },
      ],
    };
  });
}

// Format 1 kept the ticks for check-in slips outside the log, by the id of what was running.
import { unmarked } from '@/basics/direction';
import { refuse } from '@/basics/problem';
import { actionOf, type Action } from '@/chronicle/log/write';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { atTime } from '@/chronicle/time/clock';
import { slipItems } from './slip-items';
import { keepOldMarks, resolveSlipMark } from './slip-marks';

/** Puts them in the log. What was kept off a slip stays off in every form, and a tick shows only what is carried. */
export const keepOldTicks =
  (ticks: Readonly<Record<string, boolean>>): Action =>
  (journal, stamp) => {
    const state = atTime(journal.state, stamp.at);
    const marks = slipItems(journal, state, agendaOf(state, journal.engine.sets).running).flatMap((item) => {
      const shown = ticks[unmarked(item.running.id)];
      const isMarked = state.sets.slips[item.reader]?.[unmarked(item.thing)] !== undefined;
      return shown === undefined || isMarked || (shown && item.kind !== 'carried') ? [] : resolveSlipMark(item, shown);
    });
    if (marks.length === 0) return refuse('no-target', 'No slip has anything that was ticked.');
    return actionOf(keepOldMarks, { marks })(journal, stamp);
  };

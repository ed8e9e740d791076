// Plays a worked case's events through a real chronicle, as an ST would enter them.
import { setRuling } from '@/chronicle/chronicle-entries';
import { actionOf } from '@/chronicle/log/write';
import { addPeople } from '@/chronicle/people/entries';
import { Script } from '@/chronicle/script';
import { ELSEWHERE } from '@/chronicle/state';
import { sceneTime } from '@/chronicle/time/clock';
import { openScene } from '@/chronicle/time/scene-entries';
import { skip } from '@/chronicle/time/time-entries';
import { enterResults, setSight, setStage, startUnraveling } from '@/rule-sets/unraveling/record/entries';
import { resolveResult } from '@/rule-sets/unraveling/record/resolve-results';
import { resolveStart } from '@/rule-sets/unraveling/record/resolve-start';
import { owing, testsInTurn, spellWithId, standingOf } from '@/rule-sets/unraveling/record/spells';
import { ENGINE } from '../../support/engine';

interface StoryEvent {
  at: number;
  type: 'sees' | 'leaves' | 'test' | 'offstage' | 'onstage';
  sleeper?: string;
  successes?: number;
}

export function playStory({ potency, now, events, rulings }) {
  const s = new Script(ENGINE, { name: 'Case', at: 0, origin: 0, seed: 1 });
  for (const [ruling, value] of Object.entries<string>(rulings)) s.recordEntry(setRuling, { ruling, value });
  const scene = s.recordEntry(openScene, { name: 'Hall', mode: 'turns' });
  for (const name of new Set<string>(events.flatMap(({ sleeper }) => sleeper ?? []))) {
    s.recordEntry(addPeople, { scene: ELSEWHERE, people: [{ name, traits: { kind: 'sleeper' } }] });
  }
  const spell = s.recordResolved(startUnraveling, resolveStart({ scene, potency }, s.state));
  function skipTo(time: number) {
    const seconds = time - sceneTime(s.state, scene);
    if (seconds > 0) s.recordEntry(skip, { scene, seconds });
  }
  function actionFor({ type, sleeper, successes = 0 }: StoryEvent) {
    if (sleeper === undefined) return actionOf(setStage, { spell, offstage: type === 'offstage' });
    if (type !== 'test') return actionOf(setSight, { spell, sleepers: [s.person(sleeper)], sees: type === 'sees' });
    const { data } = resolveResult({ spell, sleeper: s.person(sleeper), test: { successes } }, s.state);
    return data && actionOf(enterResults, data);
  }
  for (const event of events.filter(({ at }) => at <= now)) {
    skipTo(event.at);
    // What comes too late, or settles nothing, is refused here as it is on screen.
    const action = actionFor(event);
    if (action) s.tryAction(action);
  }
  skipTo(now);

  const { state } = s;
  const watched = spellWithId(state, spell)!;
  const { total, unravelledAt } = standingOf(state, watched);
  const due = [...testsInTurn(owing(state, watched))].map(({ at, sleeper }) => ({
    at,
    sleeper: state.people[sleeper]!.name,
  }));
  return { total, unravelledAt, due };
}

import { useState } from 'react';
import { sceneTime } from '@/chronicle/clock';
import { chronicleName, hideRuleSet, renameChronicle, setCalendar, storyNow } from '@/chronicle/core/chronicle-entries';
import { RULE_SETS } from '@/chronicle/rule-sets';
import { ELSEWHERE } from '@/chronicle/state';
import { act } from '@/chronicle/write';
import { MINUTE } from '@/rules/duration';
import { record } from '@/store/actions';
import { useChronicle, useLive } from '@/store/store';
import { Segmented, Tick } from '@/ui/choices';
import { EditInPlace } from '@/ui/edit-in-place';
import { Card } from '@/ui/layout';
import { applyTheme, storedTheme } from '@/ui/theme';

const THEMES = [
  { value: 'dark', label: 'Dark' },
  { value: 'light', label: 'Light' },
] as const;

export function ThisChronicle() {
  const { name, hidden } = useChronicle();
  const date = useLive((state) => Math.floor((state.origin + sceneTime(state, ELSEWHERE)) / MINUTE) * MINUTE);
  const [theme, setTheme] = useState(storedTheme);
  return (
    <Card title="This chronicle">
      <EditInPlace
        labelled
        draftKey="settings/name"
        label="Chronicle name"
        schema={chronicleName}
        value={name}
        action={(to) => act(renameChronicle, { name: to })}
      />
      <EditInPlace
        labelled
        draftKey="settings/date"
        label="Story date and time (moves no timer)"
        schema={storyNow}
        value={date}
        action={(to) => act(setCalendar, { date: to })}
      />
      <fieldset>
        <legend className="mb-1 text-soft">Rule sets in use</legend>
        <div className="grid grid-cols-2">
          {RULE_SETS.map(({ id, title }) => (
            <Tick
              key={id}
              checked={!hidden.includes(id)}
              onChange={(on) => void record(hideRuleSet, { set: id, hidden: !on })}
            >
              {title}
            </Tick>
          ))}
        </div>
      </fieldset>
      <Segmented
        label="Theme"
        options={THEMES}
        value={theme}
        onChange={(to) => {
          applyTheme(to);
          setTheme(to);
        }}
      />
    </Card>
  );
}

import { useState } from 'react';
import { MINUTE } from '@/basics/duration';
import { chronicleName, hideRuleSet, renameChronicle, setCalendar, storyNow } from '@/chronicle/chronicle-entries';
import { actionOf } from '@/chronicle/log/write';
import { ELSEWHERE } from '@/chronicle/state';
import { sceneTime } from '@/chronicle/time/clock';
import { recordEntry } from '@/store/actions';
import { useChronicle, useTicking, useEngine } from '@/store/store';
import { Segmented, Tick } from '@/ui/controls/choices';
import { EditInPlace } from '@/ui/controls/edit-in-place';
import { Card } from '@/ui/page/layout';
import { applyTheme, storedTheme } from '@/ui/page/theme';
import { DeviceName } from './device-name';

const THEMES = [
  { value: 'dark', label: 'Dark' },
  { value: 'light', label: 'Light' },
] as const;

export function ThisChronicle() {
  const { optional } = useEngine();
  const { name, hidden } = useChronicle();
  const date = useTicking((state) => Math.floor((state.origin + sceneTime(state, ELSEWHERE)) / MINUTE) * MINUTE);
  const [theme, setTheme] = useState(storedTheme);
  return (
    <Card title="This chronicle">
      <EditInPlace
        labelled
        draftKey="settings/name"
        label="Chronicle name"
        schema={chronicleName}
        value={name}
        action={(to) => actionOf(renameChronicle, { name: to })}
      />
      <EditInPlace
        labelled
        draftKey="settings/date"
        label="Story date and time (moves no timer)"
        schema={storyNow}
        value={date}
        action={(to) => actionOf(setCalendar, { date: to })}
      />
      <DeviceName />
      <fieldset>
        <legend className="mb-1 text-soft">Rule sets in use</legend>
        <div className="grid grid-cols-2">
          {optional.map(({ id, title }) => (
            <Tick
              key={id}
              checked={!hidden.includes(id)}
              onChange={(on) => void recordEntry(hideRuleSet, { set: id, hidden: !on })}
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

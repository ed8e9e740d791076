import { isOfType } from '@/chronicle/log/amendments';
import { actionOf } from '@/chronicle/log/write';
import { openScenes } from '@/chronicle/state';
import type { Running } from '@/chronicle/time/agenda';
import { clockMode, endScene, openScene, sceneName } from '@/chronicle/time/scene-entries';
import { recordEntry } from '@/store/actions';
import { selectScene } from '@/store/selected-scene';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Tick, toggled } from '@/ui/controls/choices';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';
import { showTray } from './tray';

const MOST_EARLIER = 8;
const sceneFields = { name: sceneName, mode: clockMode };

export function NewSceneTray({ close }: { close: () => void }) {
  const form = useForm('new-scene', sceneFields, { defaults: { mode: 'live' } });
  const { entries, state } = useSkein((skein) => skein.journal);
  const earlier = new Set(entries.flatMap((entry) => (isOfType(entry, openScene) ? entry.data.name : [])).reverse());
  for (const { name } of openScenes(state)) earlier.delete(name);
  return (
    <Form
      form={form}
      label="New scene"
      className="flex flex-wrap items-start gap-3"
      action={(values) => actionOf(openScene, values)}
      onRecorded={(id) => {
        selectScene(id);
        close();
      }}
    >
      <Field
        {...form.field('name')}
        className="w-64 phone:w-full"
        placeholder="A room or a place"
        input={{ autoFocus: true }}
      />
      <Field {...form.field('mode')} segmented className="phone:w-full" />
      <Button type="submit" look="primary" className="mt-6.5 phone:grow phone:mt-0">
        Open scene
      </Button>
      {earlier.size > 0 && (
        <div role="group" aria-label="Earlier scenes" className="flex basis-full flex-wrap gap-1.5">
          {[...earlier].slice(0, MOST_EARLIER).map((name) => (
            <Button key={name} className="min-h-8 rounded-full" onClick={() => form.field('name').onText(name)}>
              <span className="max-w-40 truncate">{name}</span>
            </Button>
          ))}
        </div>
      )}
    </Form>
  );
}

interface EndProps {
  scene: string;
  /** What may outlive the scene. */
  choices: readonly Running[];
  /** Those of them that the ST has unticked. */
  over: string[];
}

export function EndSceneTray({ scene, choices, over }: EndProps) {
  const setOver = (to: string[]) => showTray({ name: 'end', scene, over: to });
  return (
    <div role="group" aria-label="Ending the scene" className="flex flex-wrap items-end gap-3">
      <div className="mr-auto">
        <p className="text-soft">Everyone moves Elsewhere. What you untick is over.</p>
        {choices.map(({ id, label, outlivesScene }) => (
          <Tick key={id} checked={!over.includes(id)} onChange={() => setOver(toggled(over, id))}>
            {label} {outlivesScene}
          </Tick>
        ))}
      </div>
      <Button
        look="primary"
        className="phone:basis-full"
        onClick={() => void recordEntry(endScene, { scene, over }).then((id) => id && showTray(undefined))}
      >
        End it
      </Button>
    </div>
  );
}

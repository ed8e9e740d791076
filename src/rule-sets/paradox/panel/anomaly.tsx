import * as v from 'valibot';
import { text } from '@/basics/fields';
import { counted } from '@/basics/words';
import { modifierInWords } from '@/chronicle/effects/effects';
import { actionOf } from '@/chronicle/log/write';
import { realmsIn, realmsInWords } from '@/rule-sets/paradox/record/agenda';
import { paradoxFields, recordAnomaly } from '@/rule-sets/paradox/record/entries';
import { ANOMALY_PENALTY, anomalyEffects, anomalyTable, PATHS, REALM_OF } from '@/rule-sets/paradox/rules/anomaly';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Tick, toggled } from '@/ui/controls/choices';
import { numbersSchema } from '@/ui/forms/draft-lists';
import { Field } from '@/ui/forms/field';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';
import type { Cast } from './cast';
import { Sheet } from './sheet';

const KEY = 'paradox/anomaly';
const fields = { own: v.optional(text('An effect of your own')), to: v.optional(text('A penalty to')) };
const { duration, radius, penalty } = paradoxFields;

export function Anomaly({ cast }: { cast: Cast }) {
  const state = useChronicle();
  const { path, scene, dots = 1 } = cast;
  const realm = path && REALM_OF[path];
  const examples = realm ? anomalyEffects(realm, dots) : [];
  const [ticked, setTicked] = useDraft(`${KEY}/${path}`, numbersSchema, [0]);
  const form = useForm(`${KEY}/own`, fields);
  const outcome = useResults(
    `${KEY}/outcome`,
    { duration, radius, penalty },
    { duration: cast.lasts(), radius: cast.figures.radiusYards, penalty: ANOMALY_PENALTY },
  );
  const { radius: yards, penalty: value = ANOMALY_PENALTY } = outcome.values;
  const chosen = examples.filter((_, index) => ticked.includes(index));
  const modifiers = [...chosen.map(({ penaltyTo }) => penaltyTo), form.values.to].flatMap((to) =>
    to ? { to, value } : [],
  );
  const resonance = chosen.some(({ outlasts }) => outlasts);
  const already = realmsIn(state, scene);

  return (
    <Sheet
      {...{ cast, outcome }}
      trait="path"
      title={realm ? `Anomaly: ${realm}` : 'Anomaly'}
      lines={[
        yards !== undefined && `${counted(yards, 'yard')} around the caster, in ${state.scenes[scene]?.name}.`,
        modifiers.map(modifierInWords).join(' · '),
        realm && already.length > 0 && `That makes ${realmsInWords([...already, realm])}.`,
        realm && already.includes(realm) && 'A repeat is worse: you say how.',
        resonance && 'The resonance stays after the timer.',
      ]}
      figure={outcome.field('radius')}
      parts={[form]}
      table={anomalyTable}
      row={path && PATHS.indexOf(path)}
      action={(shared) =>
        realm &&
        actionOf(recordAnomaly, {
          ...shared,
          scene,
          realm,
          radius: yards ?? 0,
          effects: [...chosen.map(({ words }) => words), form.values.own ?? []].flat(),
          modifiers,
          resonance,
        })
      }
    >
      <fieldset>
        <legend className="text-soft">
          {realm ? `What ${realm} brings` : 'Pick a Path to see its realm’s effects.'}
        </legend>
        {examples.map(({ words, penaltyTo }, index) => (
          <Tick key={index} checked={ticked.includes(index)} onChange={() => setTicked(toggled(ticked, index))}>
            {words} {penaltyTo && <span className="tag">{modifierInWords({ to: penaltyTo, value })}</span>}
          </Tick>
        ))}
      </fieldset>
      <Field {...form.field('own')} />
      <div className="field-row">
        <Field {...form.field('to')} className="flex-1" placeholder="Such as Perception" />
        <Field {...outcome.field('penalty')} label="Each penalty" />
      </div>
    </Sheet>
  );
}

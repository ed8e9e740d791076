import { capitalised } from '@/basics/words';
import { overspent } from '@/chronicle/pools/consequences';
import type { Step } from '@/rule-sets/dusk/record/resolve-cast';
import { useChronicle, useEngine } from '@/store/store';
import { Foot } from '@/ui/forms/foot';
import { RecordButton } from '@/ui/forms/submit';
import { Warnings } from '@/ui/page/layout';
import { Consequences } from '@/ui/pools/consequences';
import type { Cast } from './use-cast';

/** What the ST can do with the casting. The first is the likeliest, and Enter takes it. */
export function StepButtons({ cast, onChoose }: { cast: Cast; onChoose: (step: Step) => void }) {
  const state = useChronicle();
  const { sets } = useEngine();
  const { ritual, dice, consequences, results, resolved } = cast;
  const { steps, ending, next, warnings } = resolved;
  const words: Record<Step, string> = {
    record: ending?.degree === 'botch' ? 'Record the botch' : ritual ? 'End and record' : 'Record',
    'go-on': next.roll || ritual ? 'Keep going' : 'Begin the ritual',
    save: 'Save the botch',
    'give-up': 'Give up',
  };
  const saving = steps.includes('save') ? overspent(state, sets, cast.resolve('save').consequences) : [];
  const toSave = saving.filter((warning) => !consequences.warnings.includes(warning));
  const [first = 'record', ...others] = steps;
  const gist = ending
    ? `${capitalised(ending.degree)}: ${ending.successes} against ${next.required} required`
    : results.values.difficulty !== undefined && `Difficulty ${results.values.difficulty}, ${next.required} required`;
  return (
    <Foot
      gist={gist}
      broken={[...warnings, dice.warning, ...consequences.warnings]}
      keepWords
      onClick={() => onChoose(first)}
      above={
        <>
          {(ending ?? consequences.words) && (
            <Consequences of={consequences} when={ending && first === 'go-on' ? 'If it ends now' : undefined} />
          )}
          <Warnings of={toSave.map((warning) => `To save it: ${warning}`)} />
        </>
      }
      beside={
        others.length > 0 &&
        others.map((step) => (
          <RecordButton
            key={step}
            warned={step === 'save' && saving.length > 0}
            keepWords
            look="plain"
            onClick={() => onChoose(step)}
          >
            {words[step]}
          </RecordButton>
        ))
      }
    >
      {words[first]}
    </Foot>
  );
}

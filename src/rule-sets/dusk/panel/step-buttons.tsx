import { overspent } from '@/chronicle/pools/consequences';
import type { Step } from '@/rule-sets/dusk/record/resolve-cast';
import { useChronicle, useEngine } from '@/store/store';
import { RecordButton } from '@/ui/forms/submit';
import { Warnings } from '@/ui/page/layout';
import type { Cast } from './use-cast';

/** What the ST can do with the casting. The first is the likeliest, and Enter takes it. */
export function StepButtons({ cast, onChoose }: { cast: Cast; onChoose: (step: Step) => void }) {
  const state = useChronicle();
  const { sets } = useEngine();
  const { ritual, dice, consequences, resolved } = cast;
  const { steps, ending, next, warnings } = resolved;
  const words: Record<Step, string> = {
    record: ending?.degree === 'botch' ? 'Record the botch' : ritual ? 'End and record' : 'Record',
    'go-on': next.roll || ritual ? 'Keep going' : 'Begin the ritual',
    save: 'Save the botch',
    'give-up': 'Give up',
  };
  const passing = warnings.length + consequences.warnings.length > 0 || dice.warning !== undefined;
  const saving = steps.includes('save') ? overspent(state, sets, cast.resolve('save').consequences) : [];
  const toSave = saving.filter((warning) => !consequences.warnings.includes(warning));
  return (
    <>
      <Warnings of={toSave.map((warning) => `To save it: ${warning}`)} />
      <div className="bottom-0 -my-1 flex flex-wrap gap-2 bg-card py-1 lg:sticky">
        {steps.map((step, index) => (
          <RecordButton
            key={step}
            warned={index === 0 ? passing : step === 'save' && saving.length > 0}
            keepWords
            look={index === 0 ? 'primary' : 'plain'}
            className={index === 0 ? 'grow' : ''}
            onClick={() => onChoose(step)}
          >
            {words[step]}
          </RecordButton>
        ))}
      </div>
    </>
  );
}

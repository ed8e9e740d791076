import { successesInWords } from '@/basics/words';
import { ParadoxFlags } from '@/rule-sets/ascension/panel/paradox-flags';
import { DEGREE_MEANINGS } from '@/rule-sets/dusk/rules/result';
import { spareBuys } from '@/rule-sets/dusk/rules/spending';
import { Field } from '@/ui/forms/field';
import type { Cast } from './use-cast';

function inWords({ ending, terms, verdict, roll, before, spending, form, outcome, due }: Cast): string {
  const { degree } = verdict.values;
  if (!ending || !degree) return '';
  if (roll?.botch) {
    return before.saveUsed
      ? 'They have had their one save, so this botch stands.'
      : `To save it costs a turn, 1 Willpower${before.stored > 0 ? ', a stored success' : ''} and +1 difficulty.`;
  }
  if (degree === 'botch') return DEGREE_MEANINGS.botch;
  const { required = 1 } = terms.values;
  const { resisted } = form.values;
  const spare = ending.successes - required;
  const tally = [
    `${successesInWords(ending.successes)}${resisted ? ` after ${resisted} resisted` : ''}, ${required} required.`,
    outcome.values.levels ? `Each target takes ${outcome.values.levels} ${due?.damageType}.` : '',
  ].join(' ');
  if (spare <= 0) return `${tally} ${DEGREE_MEANINGS[degree]}`;
  const { damage, targets, duration } = spareBuys(spare, spending);
  return `${tally} With ${spare} to spare, it could be ${damage}, or ${targets}, or ${duration}.`;
}

/** What the Effect comes to if it ends now. Any part of it can be typed over. */
export function Outcome({ cast }: { cast: Cast }) {
  const { roll, verdict, outcome, mage, spending, before } = cast;
  if (!cast.ending) return null;
  const settled = roll ?? before.botched;
  const levels = outcome.field('levels');
  return (
    <div role="group" aria-label="Outcome" className="flex flex-col gap-1.5">
      <div className="flex flex-wrap gap-1.5">
        <Field
          {...verdict.field('degree')}
          label={settled ? undefined : 'If it ends now'}
          className="flex-1 basis-36"
          input={{ className: 'px-1.5 font-semibold' }}
          insist
        />
        <Field {...outcome.field('paradox')} className="flex-1 basis-16" insist />
        {(Boolean(spending.damage) || levels.text !== '0') && <Field {...levels} className="flex-1 basis-16" insist />}
        <Field {...outcome.field('lasts')} className="flex-[9] basis-22" insist />
      </div>
      <p>{inWords(cast)}</p>
      {settled && <ParadoxFlags caster={mage?.id} gain={outcome.values.paradox} />}
    </div>
  );
}

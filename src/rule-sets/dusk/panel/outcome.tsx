import { successesInWords } from '@/basics/words';
import type { CastResolution } from '@/rule-sets/dusk/record/resolve-cast';
import { spendingOf } from '@/rule-sets/dusk/rules/plan';
import { DEGREE_MEANINGS } from '@/rule-sets/dusk/rules/result';
import { spareBuys } from '@/rule-sets/dusk/rules/spending';
import { Field } from '@/ui/forms/field';
import type { Cast } from './use-cast';

function inWords({ ending, plan, next: { roll, before, required } }: CastResolution): string {
  if (!ending) return '';
  const { degree, successes, levels, damageType } = ending;
  if (degree === 'botch') {
    if (!roll?.botch) return DEGREE_MEANINGS.botch;
    return before.saveUsed
      ? 'They have had their one save, so this botch stands.'
      : `To save it costs a turn, 1 Willpower${before.stored > 0 ? ', a stored success' : ''} and +1 difficulty.`;
  }
  const spare = successes - required;
  const tally = [
    `${successesInWords(successes)}${plan.resisted ? ` after ${plan.resisted} resisted` : ''}, ${required} required.`,
    levels ? `Each target takes ${levels} ${damageType}.` : '',
  ].join(' ');
  if (spare <= 0) return `${tally} ${DEGREE_MEANINGS[degree]}`;
  const { damage, targets, duration } = spareBuys(spare, spendingOf(plan));
  return `${tally} With ${spare} to spare, it could be ${damage}, or ${targets}, or ${duration}.`;
}

/** What the Effect comes to if it ends now. Any part of it can be typed over. */
export function Outcome({ cast: { resolved, results } }: { cast: Cast }) {
  if (!resolved.ending) return null;
  const settled = resolved.next.roll ?? resolved.next.before.botched;
  return (
    <div role="group" aria-label="Outcome" className="flex flex-col gap-1.5">
      <div className="grid grid-cols-2 gap-3">
        <Field
          {...results.field('degree')}
          label={settled ? undefined : 'If it ends now'}
          input={{ className: 'font-semibold' }}
          insist
        />
        <Field {...results.field('lasts')} insist />
      </div>
      <p>{inWords(resolved)}</p>
    </div>
  );
}

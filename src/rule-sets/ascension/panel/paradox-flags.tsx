import { paradoxPoolOf } from '@/rule-sets/ascension/record/paradox-pool';
import { gainFlag, poolFlag } from '@/rule-sets/ascension/rules/paradox';
import { useChronicle } from '@/store/store';
import { Warning } from '@/ui/page/layout';

/** What the Paradox of a casting calls for, once it is in the caster's pool. */
export function ParadoxFlags({ caster = '', gain = 0 }: { caster?: string; gain?: number }) {
  const pool = paradoxPoolOf(useChronicle(), caster) + gain;
  const pooled = caster !== '' && gain > 0;
  const flags = [pooled && poolFlag(pool), gainFlag(gain)].filter(Boolean);
  const words = [pooled && `The pool goes to ${pool}.`, ...flags].filter(Boolean).join(' ');
  return flags.length > 0 ? <Warning>{words}</Warning> : <p className="text-soft empty:hidden">{words}</p>;
}

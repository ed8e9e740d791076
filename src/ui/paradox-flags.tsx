import { paradoxPoolOf } from '@/chronicle/ascension/paradox-pool';
import { gainFlag, poolFlag } from '@/rules/ascension/paradox';
import { useChronicle } from '@/store/store';

/** What the Paradox of a casting calls for, once it is in the caster's pool. */
export function ParadoxFlags({ caster = '', gain = 0 }: { caster?: string; gain?: number }) {
  const pool = paradoxPoolOf(useChronicle(), caster) + gain;
  const inPool = caster && gain > 0 && [`The pool goes to ${pool}.`, poolFlag(pool)].join(' ');
  return <p className="text-soft empty:hidden">{[inPool, gainFlag(gain)].filter(Boolean).join(' ')}</p>;
}

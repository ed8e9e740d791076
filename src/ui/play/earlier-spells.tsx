import { History } from 'lucide-react';
import { useMemo } from 'react';
import { comparable } from '@/basics/words';
import type { Journal } from '@/chronicle/log/journal';
import { useSkein } from '@/store/store';
import { Chip } from '@/ui/controls/button';
import { useShowMore } from '@/ui/controls/show-more';

const SHOWN = 4;
const MOST = 40;

interface Props<Plan> {
  caster: string | undefined;
  /** A caster's spells, newest first: each one's name and what was planned, with no dice or results. Keep it outside the component. */
  spellsOf: (journal: Journal, caster: string) => Iterable<{ name: string; plan: Plan }>;
  /** Fills the form, and clears whatever was rolled or overridden in it. */
  onPick: (plan: Plan) => void;
}

/** A caster's earlier spells, each a click away from being cast again. */
export function EarlierSpells<Plan>({ caster, spellsOf, onPick }: Props<Plan>) {
  const journal = useSkein((skein) => skein.journal);
  const spells = useMemo(() => {
    const latest = new Map<string, { name: string; plan: Plan }>();
    for (const spell of caster === undefined ? [] : spellsOf(journal, caster)) {
      if (!latest.has(comparable(spell.name)) && latest.set(comparable(spell.name), spell).size === MOST) break;
    }
    return [...latest.values()];
  }, [journal, caster, spellsOf]);
  const [shown, more] = useShowMore(spells, SHOWN);
  if (spells.length === 0) return null;
  return (
    <div role="group" aria-label="Cast again" className="col-span-full flex flex-wrap items-center gap-1">
      <span className="mr-1 text-soft">Again</span>
      {shown.map(({ name, plan }) => (
        <Chip key={name} icon={History} onClick={() => onPick(plan)}>
          {name}
        </Chip>
      ))}
      {more}
    </div>
  );
}

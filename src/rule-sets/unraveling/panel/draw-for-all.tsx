import { Shuffle } from 'lucide-react';
import { listed } from '@/basics/words';
import { enterResults } from '@/rule-sets/unraveling/record/entries';
import { drawable, resolveDraw } from '@/rule-sets/unraveling/record/resolve-results';
import type { WatchedSpell } from '@/rule-sets/unraveling/record/spells';
import { recordEntry } from '@/store/actions';
import { freshSeed } from '@/store/dice';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';

export function DrawForAll({ spell, className }: { spell: WatchedSpell; className?: string }) {
  const { ready } = drawable(useChronicle(), spell);
  function draw() {
    const seed = freshSeed();
    void recordEntry(enterResults, (now) => resolveDraw({ spell: spell.id, seed }, now).data);
  }
  return (
    <Button icon={Shuffle} className={className} disabled={ready.length === 0} onClick={draw}>
      Draw for all
    </Button>
  );
}

/** Names those whom a draw would leave owing. */
export function NoPool({ spell }: { spell: WatchedSpell }) {
  const names = drawable(useChronicle(), spell).noPool.map(({ name }) => name);
  if (names.length === 0) return null;
  return <p className="text-soft">{`To draw for ${listed(names, 4)}, fill in Resolve and Composure.`}</p>;
}

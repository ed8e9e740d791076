import { Plus } from 'lucide-react';
import * as v from 'valibot';
import { watchedSpells } from '@/chronicle/unraveling/spells';
import { useDraft, useSelectedScene } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/button';
import { Page } from '@/ui/layout';
import { useShowMore } from '@/ui/show-more';
import { CardTestLookUp, MemoryLookUp } from './look-ups';
import { SpellCard } from './spell-card';
import { StartSpell } from './start-spell';

export const STARTING = 'unraveling/starting';
const openSchema = v.boolean();

export function Unraveling() {
  const scene = useSelectedScene();
  const all = watchedSpells(useChronicle()).toReversed();
  const here = all.filter((spell) => spell.scene === scene);
  const [spells, more] = useShowMore([...here, ...all.filter((spell) => spell.scene !== scene)], 4);
  const [starting, setStarting] = useDraft(STARTING, openSchema, false);
  // A spell that is running is what the ST has come to see, so the form steps aside for it.
  return (
    <Page
      title="Unraveling"
      actions={
        all.length > 0 && (
          <Button icon={Plus} aria-expanded={starting} onClick={() => setStarting(!starting)}>
            Another spell is seen
          </Button>
        )
      }
    >
      {(starting || all.length === 0) && <StartSpell onStarted={() => setStarting(undefined)} />}
      {spells.map((spell) => (
        <SpellCard key={spell.id} spell={spell} />
      ))}
      {more}
      <div className="split">
        <CardTestLookUp />
        <MemoryLookUp />
      </div>
    </Page>
  );
}

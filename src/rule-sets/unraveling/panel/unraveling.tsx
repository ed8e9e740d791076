import { Plus } from 'lucide-react';
import { useState } from 'react';
import * as v from 'valibot';
import { SpellLink } from '@/rule-sets/awakening/panel/form-part';
import { hasUnravelled, watchedSpells } from '@/rule-sets/unraveling/record/spells';
import { useDraft } from '@/store/drafts';
import { useSelectedScene } from '@/store/selected-scene';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { useShowMore } from '@/ui/controls/show-more';
import { InViewFirst } from '@/ui/page/in-view-first';
import { Page } from '@/ui/page/layout';
import { CardTestLookUp, MemoryLookUp } from './look-ups';
import { SpellCard } from './spell-card';
import { StartSpell } from './start-spell';

export const STARTING = 'unraveling/starting';
const openSchema = v.boolean();

export function Unraveling() {
  const scene = useSelectedScene();
  const state = useChronicle();
  const all = watchedSpells(state).toReversed();
  const anyStands = all.some((spell) => !hasUnravelled(state, spell));
  const here = all.filter((spell) => spell.scene === scene);
  const [spells, more] = useShowMore([...here, ...all.filter((spell) => spell.scene !== scene)], 4);
  const [starting, setStarting] = useDraft(STARTING, openSchema, false);
  const [isBegun, setBegun] = useState(false);
  function close() {
    setStarting(undefined);
    setBegun(false);
  }
  const form = <StartSpell onStarted={close} />;
  // A spell that is running is what the ST has come to see, so the form steps aside for it, unless it is in use.
  const isBelow = !starting && (!anyStands || isBegun);
  const isOpen = starting || isBelow;
  return (
    <Page
      title="Unraveling"
      actions={
        <>
          <SpellLink className="mr-2" />
          {anyStands && (
            <Button icon={Plus} aria-expanded={isOpen} onClick={isOpen ? close : () => setStarting(true)}>
              Another spell is seen
            </Button>
          )}
        </>
      }
    >
      <InViewFirst>
        {starting && form}
        {spells.map((spell) => (
          <SpellCard key={spell.id} spell={spell} />
        ))}
        {more}
        {isBelow && (
          <div onFocus={() => setBegun(true)} onPointerDown={() => setBegun(true)}>
            {form}
          </div>
        )}
        <div className="split">
          <CardTestLookUp />
          <MemoryLookUp />
        </div>
      </InViewFirst>
    </Page>
  );
}

import { armedSpells, spellTitle } from '@/chronicle/hanging/spell';
import { useChronicle } from '@/store/store';
import { Page } from '@/ui/layout';

export function HungSpells() {
  return (
    <Page title="Hung spells">
      <ul>
        {armedSpells(useChronicle()).map((spell) => (
          <li key={spell.id}>{spellTitle(spell)}</li>
        ))}
      </ul>
    </Page>
  );
}

import { useMemo } from 'react';
import { useSkein } from '@/store/store';
import { Page } from '@/ui/page/layout';
import type { Panel } from '@/ui/page/panel';
import { goTo } from '@/ui/page/route';
import { RunningCard } from '@/ui/play/running-card';
import { SPELL_PAGE } from './form-part';
import { SpellForm } from './spell-form';

function SpellPage({ panels }: { panels: readonly Panel[] }) {
  const hidden = useSkein((skein) => skein.present.hidden);
  const parts = useMemo(
    () =>
      panels
        .flatMap(({ ruleSet, spellPart }) => (spellPart && !hidden.some((set) => set === ruleSet) ? spellPart : []))
        .toSorted((a, b) => Number(b.wide ?? false) - Number(a.wide ?? false)),
    [panels, hidden],
  );
  return (
    <Page title={SPELL_PAGE.title}>
      <SpellForm parts={parts} />
      <RunningCard title="Spells running" where={({ facts }) => facts?.awakeningSpell} most={8} />
      {parts.map(({ Running }, place) => Running && <Running key={place} />)}
    </Page>
  );
}

/** These panels, and before the first that has a `spellPart`, the one for a whole spell. */
export function withSpellPanel(panels: readonly Panel[]): readonly Panel[] {
  const offering = panels.filter(({ spellPart }) => spellPart);
  const spell: Panel = {
    ...SPELL_PAGE,
    ruleSet: offering.flatMap(({ ruleSet }) => ruleSet ?? []),
    View: () => <SpellPage panels={offering} />,
    commands: () => [
      {
        id: 'cast',
        title: 'Cast an Awakening spell',
        detail: 'The whole of it, in one form',
        run: () => goTo(SPELL_PAGE.route),
      },
    ],
  };
  return panels.flatMap((panel) => (panel === offering[0] ? [spell, panel] : panel));
}

import { Anchor } from 'lucide-react';
import type { Panel } from '@/ui/panel';
import { CardSheet } from './card-sheet';
import { HungSpells } from './hung-spells';

export const hungSpells: Panel = {
  route: 'hung-spells',
  title: 'Hung spells',
  icon: Anchor,
  ruleSet: 'hanging',
  View: HungSpells,
  sheets: { cards: CardSheet },
};

import { Spade } from 'lucide-react';
import { endEffect } from '@/chronicle/effects/entries';
import { roster } from '@/chronicle/people/people';
import { bearerOf } from '@/chronicle/state';
import { sorceryIn } from '@/rule-sets/sorcery/record/entries';
import { isSorcerer } from '@/rule-sets/sorcery/record/traits';
import { recordEntry } from '@/store/actions';
import { clearDrafts, setDraft } from '@/store/drafts';
import { pickedText } from '@/ui/forms/field-text';
import type { Panel } from '@/ui/page/panel';
import { goTo } from '@/ui/page/route';
import { Sorcery } from './sorcery';
import { CAST_DRAFT } from './use-cast';

export const sorcery: Panel = {
  route: 'sorcery',
  title: 'Sorcery',
  icon: Spade,
  ruleSet: 'sorcery',
  View: Sorcery,
  commands: (state) => [
    ...roster(state)
      .filter(isSorcerer)
      .map(({ id, name }) => ({
        id: `sorcery.cast.${id}`,
        title: `Draw for ${name}`,
        detail: 'Start a sorcery cast',
        run() {
          clearDrafts(CAST_DRAFT);
          setDraft(CAST_DRAFT, { sorcerer: pickedText(id) });
          goTo('sorcery');
        },
      })),
    ...Object.values(state.effects)
      .filter((effect) => sorceryIn(effect) === 'mark')
      .map(({ id, label, bearer }) => ({
        id: `sorcery.clear.${id}`,
        title: `Clear ${bearerOf(state, bearer)?.name}: ${label}`,
        detail: 'Sorcery backlash',
        run: () => void recordEntry(endEffect, { effect: id }),
      })),
  ],
};

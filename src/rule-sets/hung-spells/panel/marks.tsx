import { Anchor, Hourglass, PenLine, Printer, X, Zap, type LucideIcon } from 'lucide-react';
import { capitalised } from '@/basics/words';
import { cardState } from '@/rule-sets/hung-spells/record/printing';
import { stateOf, type SpellState } from '@/rule-sets/hung-spells/record/spell';
import { useSkein } from '@/store/store';
import type { OfSpell } from './parts';

const ICONS: Partial<Record<SpellState, LucideIcon>> = { preparing: Hourglass, armed: Anchor, fired: Zap };

export function StateMark({ spell }: OfSpell) {
  const state = useSkein(({ present }) => stateOf(present, spell));
  const Icon = ICONS[state] ?? X;
  return (
    <span className={`flex items-center gap-1 ${state === 'armed' ? 'text-good' : 'text-soft'}`}>
      <Icon className="size-4" /> {capitalised(state)}
    </span>
  );
}

/** Shown only while an armed spell's card needs printing. */
export function CardMark({ spell }: OfSpell) {
  const card = useSkein(({ present }) => (stateOf(present, spell) === 'armed' ? cardState(present, spell) : 'printed'));
  if (card === 'printed') return null;
  const Icon = card === 'changed' ? PenLine : Printer;
  return (
    <span className="flex items-center gap-1 whitespace-nowrap text-soft">
      <Icon className="size-4" /> {capitalised(card)}
    </span>
  );
}

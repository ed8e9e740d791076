// The seam by which a rule set adds its part to the form for a whole spell.
import { Sparkles } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { Journal } from '@/chronicle/log/journal';
import type { Casting, ResolvedPart, SpellPlan } from '@/rule-sets/awakening/record/resolve-spell';
import { hrefOf } from '@/ui/page/route';

export const SPELL_PAGE = { route: 'spell', title: 'Awakening', icon: Sparkles };
/** Drafts under this key are the caster's own, such as cards and overrides, and go when another is picked. */
export const SPELL = 'spell';
/** Those under this one describe the spell, and stay until it is recorded. */
export const SPELL_PLAN = 'spell-plan';

/** A part, as it is filled in so far. */
export interface Filled {
  view: ReactNode;
  /** It is called again to record, when a new caster has an id. */
  resolve: (casting: Casting) => ResolvedPart;
  /** Whether all that is typed in it can be read. If not, it shows why. */
  ready(): boolean;
}

export interface PartProps {
  casting: Casting;
  /** Draws the rest of the form. */
  children: (filled: Filled) => ReactNode;
}

export interface FormPart {
  /** Holds what is typed in the part. */
  Part: ComponentType<PartProps>;
  /** It needs the wide column. */
  wide?: boolean;
  /** Stands under the form, for what the part has set running. */
  Running?: ComponentType;
  /** A caster's spells that were recorded in the rule set's own panel. */
  earlier?(journal: Journal, caster: string): Iterable<{ name: string; plan: SpellPlan }>;
}

declare module '@/ui/page/panel' {
  interface Panel {
    readonly spellPart?: FormPart;
  }
}

/** Leads from a panel that records one part of a spell to the form for all of it. */
export const SpellLink = ({ className = '' }: { className?: string }) => (
  <a
    href={hrefOf(SPELL_PAGE.route)}
    className={`link inline-flex min-h-6 touch:min-h-11 items-center gap-1 ${className}`}
  >
    <Sparkles /> Cast a whole spell
  </a>
);

import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Chronicle } from '@/chronicle/state';
import type { DueItem, DueKind } from '@/chronicle/time/agenda';

/** Something that the palette can find and do. */
interface Command {
  readonly id: string;
  readonly title: string;
  /** Shown under the title, and searched with it. */
  readonly detail?: string;
  run(): void;
}

export type DueControls = { readonly [Kind in DueKind]?: ComponentType<{ item: DueItem<Kind> }> };

/** All that the shell knows about a panel. */
export interface Panel {
  /** The part after `#/`. */
  readonly route: string;
  readonly title: string;
  readonly icon: LucideIcon;
  /** The id of its rule set. Hiding that set takes the panel off the menu. */
  readonly ruleSet?: string;
  readonly View: ComponentType;
  /** The controls that settle its due items, by the item's `kind`. */
  readonly dueControls?: DueControls;
  /** What the palette finds here, besides the panel itself and its rule set's tables. */
  commands?(state: Chronicle): Command[];
  /** Views that take the whole window, such as pages to print, by route. */
  readonly sheets?: Readonly<Record<string, ComponentType>>;
}

import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Chronicle } from '@/chronicle/state';
import type { DueItem, DueKind } from '@/chronicle/time/agenda';

/** Something that the palette can find and do. */
export interface Command {
  readonly id: string;
  readonly title: string;
  /** Shown under the title, and searched with it. */
  readonly detail?: string;
  /** More words that find it, such as a trigger's. They are not shown, and count for less than the rest. */
  readonly words?: string;
  /** The number on its card. That number alone, or after "No.", finds it before anything else. */
  readonly number?: number;
  /** It is over and done with, so a search by words lists it after what is not. */
  readonly spent?: boolean;
  /** The focus is on the panel as this is called. A view that it opens may take the focus from there. */
  run(): void;
}

export type DueControls = { readonly [Kind in DueKind]?: ComponentType<{ item: DueItem<Kind> }> };

/** All that the shell knows about a panel. */
export interface Panel {
  /** The part after `#/`. */
  readonly route: string;
  readonly title: string;
  readonly icon: LucideIcon;
  /** The id of its rule set, or of several. Hiding them all takes the panel off the menu. */
  readonly ruleSet?: string | readonly string[];
  /** It is reached by links only, and is neither on the menu nor in the palette. */
  readonly offMenu?: boolean;
  readonly View: ComponentType;
  /** The controls that settle its due items, by the item's `kind`. */
  readonly dueControls?: DueControls;
  /** What the palette finds here, besides the panel itself and its rule set's tables. */
  commands?(state: Chronicle): Command[];
  /** Views that take the whole window, such as pages to print, by route. */
  readonly sheets?: Readonly<Record<string, ComponentType>>;
}

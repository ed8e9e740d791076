import { amendmentEntries } from '@/chronicle/amendments';
import { paradoxPools } from '@/chronicle/ascension/paradox-pool';
import { importRoster } from '@/chronicle/roster/entries';
import type { RuleSet } from '@/chronicle/rule-set';
import { turnSeconds } from '@/rules/rulings';
import { chronicleEntries } from './chronicle-entries';
import { effectEntries } from './effect-entries';
import { peopleEntries } from './people-entries';
import { sceneEntries } from './scene-entries';
import { timeEntries } from './time-entries';

/** What every chronicle has, whichever rules it plays by. These cannot be hidden. */
export const CORE_SETS: readonly RuleSet[] = [
  { id: 'time', title: 'Scenes and time', entries: [...sceneEntries, ...timeEntries], rulings: [turnSeconds] },
  { id: 'people', title: 'Roster', entries: [...peopleEntries, importRoster] },
  { id: 'effects', title: 'Effects', entries: effectEntries },
  paradoxPools,
  { id: 'chronicle', title: 'Chronicle', entries: [...chronicleEntries, ...amendmentEntries] },
];

// Everything that the palette can find, and how a search ranks it.
import { ArrowRight, Play, Table2, User, type LucideIcon } from 'lucide-react';
import type { RulesTable } from '@/basics/table';
import { searchable } from '@/basics/words';
import { setsInUse, type Engine } from '@/chronicle/engine';
import { roster } from '@/chronicle/people/people';
import { player, traitOf } from '@/chronicle/people/traits';
import type { Chronicle, Person } from '@/chronicle/state';
import { selectScene } from '@/store/selected-scene';
import { goTo } from '@/ui/page/route';
import { panelsInUse } from './panels';
import { COMMANDS, SHELL_COMMANDS } from './shell-commands';

export interface Findable {
  id: string;
  title: string;
  detail?: string;
  icon: LucideIcon;
  keys?: readonly string[];
  /** People and tables are shown on the spot; all else is run. */
  person?: Person;
  table?: RulesTable;
  run?(): void;
}

export function findables(engine: Engine, state: Chronicle): Findable[] {
  const panels = panelsInUse(state);
  const tables = new Map(
    setsInUse(engine, state).flatMap((set) => (set.tables ?? []).map((table) => [table, set.title])),
  );
  const all = [
    ...roster(state).map((person) => ({
      title: person.name,
      detail: [state.scenes[person.scene]?.name, traitOf(person, player)].filter(Boolean).join(' · '),
      icon: User,
      person,
    })),
    ...panels
      .filter(({ offMenu }) => !offMenu)
      .map(({ title, route, icon }) => ({ title, detail: 'Panel', icon, run: () => goTo(route) })),
    ...Object.values(state.scenes).map(({ id, name }) => ({
      title: name,
      detail: 'Scene',
      icon: Play,
      run: () => selectScene(id),
    })),
    ...[...tables].map(([table, set]) => ({ title: table.title, detail: `${set} table`, icon: Table2, table })),
    ...panels.flatMap((panel) => (panel.commands?.(state) ?? []).map((command) => ({ ...command, icon: panel.icon }))),
    ...SHELL_COMMANDS.filter((command) => command !== COMMANDS.search).map((command) => ({
      ...command,
      icon: ArrowRight,
    })),
  ];
  return all.map((each, index) => ({ ...each, id: String(index) }));
}

/** Gives a search over the items. Those whose titles begin with the words come first, and a table's cells count last. */
export function searchOver(items: readonly Findable[]): (query: string) => Findable[] {
  const words = (text: string) =>
    ` ${searchable(text)
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  const index = items.map((item) => ({
    item,
    title: words(item.title),
    all: words(`${item.title} ${item.detail ?? ''}`),
    cells: item.table ? words([item.table.columns, item.table.rows].flat(2).join(' ')) : '',
  }));
  return (query) => {
    const phrase = words(query).trim();
    const sought = phrase.split(' ');
    // A number is a card's, so "3" does not find 13 or 30.
    const begun = sought.map((word) => (/^\d+$/.test(word) ? ` ${word} ` : ` ${word}`));
    const has = (text: string, parts: string[]) => parts.every((part) => text.includes(part));
    const rankOf = ({ title, all, cells }: (typeof index)[number]): number => {
      if (!has(all, sought)) return cells && has(all + cells, begun) ? 5 : Infinity;
      if (title.startsWith(begun.join(''))) return title.trim() === phrase ? 0 : 1;
      return has(title, begun) ? 2 : has(all, begun) ? 3 : 4;
    };
    return index
      .map((each) => ({ item: each.item, rank: rankOf(each) }))
      .filter(({ rank }) => rank < Infinity)
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  };
}

// Everything that the palette can find.
import { ArrowRight, Hourglass, Play, Table2, User, type LucideIcon } from 'lucide-react';
import { PANELS, panelsInUse } from '@/app/panels';
import { COMMANDS, commandsNow } from '@/app/shell-commands';
import { remembered } from '@/basics/remembered';
import type { RulesTable } from '@/basics/table';
import { setsInUse, type Engine } from '@/chronicle/engine';
import { roster } from '@/chronicle/people/people';
import { player, traitOf } from '@/chronicle/people/traits';
import { bearerOf, type Chronicle, type Person } from '@/chronicle/state';
import type { Agenda } from '@/chronicle/time/agenda';
import { selectScene } from '@/store/selected-scene';
import { useSkein } from '@/store/store';
import type { Command } from '@/ui/page/panel';
import { goTo, goToPart } from '@/ui/page/route';
import { personHref } from '@/ui/play/person-link';

export interface Findable extends Omit<Command, 'run'> {
  icon: LucideIcon;
  keys?: readonly string[];
  /** It writes an entry at once, so a stray number or part of a word does not find it. */
  records?: boolean;
  /** Enter runs it only once every word of it is begun, or the ST has moved to it. */
  drastic?: boolean;
  /** People, tables and plain effects are shown on the spot. */
  person?: Person;
  table?: RulesTable;
  effect?: string;
  run?(): void;
}

/** Ids last from one state to the next, so that the highlight keeps to its item. */
const commandItem = remembered((command: Command, route: string): Findable =>
  Object.freeze({
    ...command,
    icon: PANELS.find((panel) => panel.route === route)?.icon ?? ArrowRight,
    id: `${route}-command/${command.id}`,
  }),
);

const personItem = remembered((person: Person, scene: string | undefined): Findable =>
  Object.freeze({
    id: `person/${person.id}`,
    title: person.name,
    detail: [scene, traitOf(person, player)].filter(Boolean).join(' · '),
    icon: User,
    person,
    run: () => location.assign(personHref(useSkein.getState().present, person)),
  }),
);

export function findables(engine: Engine, state: Chronicle, { running }: Agenda): Findable[] {
  const panels = panelsInUse(state);
  const sets = setsInUse(engine, state);
  const tables = new Map(sets.flatMap((set) => (set.tables ?? []).map((table) => [table, set.title])));
  const commands = panels.map((panel) => ({ panel, own: panel.commands?.(state) ?? [] }));
  const commanded = new Set(commands.flatMap(({ own }) => own.map(({ id }) => id)));
  return [
    ...roster(state).map((person) => personItem(person, state.scenes[person.scene]?.name)),
    ...panels.flatMap(({ title, route, icon, offMenu }) =>
      offMenu ? [] : { id: `panel/${route}`, title, detail: 'Panel', icon, run: () => goTo(route) },
    ),
    ...Object.values(state.scenes).map(({ id, name }) => ({
      id: `scene/${id}`,
      title: name,
      detail: 'Scene',
      icon: Play,
      run: () => selectScene(id),
    })),
    ...[...tables].map(([table, set]) => ({
      id: `table/${set}/${table.title}`,
      title: table.title,
      detail: `${set} table`,
      icon: Table2,
      table,
    })),
    ...commands.flatMap(({ panel, own }) => own.map((command) => commandItem(command, panel.route))),
    ...running
      .filter(({ id }) => !commanded.has(id))
      .map(({ id, label, note, bearer, route }) => ({
        id: `running/${id}`,
        title: label,
        detail: `On ${bearerOf(state, bearer)?.name ?? 'nobody'}`,
        words: note,
        icon: Hourglass,
        ...(route ? { run: () => goTo(route) } : { effect: id }),
      })),
    {
      id: 'house-rules',
      title: 'House rules',
      detail: 'Settings',
      words: sets.flatMap((set) => (set.rulings ?? []).map(({ title }) => title)).join(' '),
      icon: ArrowRight,
      run: () => goToPart('settings', '#house-rules'),
    },
    {
      id: 'import',
      title: 'Import a roster',
      detail: 'From a spreadsheet',
      words: 'people CSV Excel workbook',
      icon: ArrowRight,
      run: () => goToPart('roster', 'main input[type=file]'),
    },
    ...commandsNow(state).flatMap((command) =>
      command === COMMANDS.search ? [] : { ...command, id: `shell/${command.title}`, icon: ArrowRight },
    ),
  ];
}

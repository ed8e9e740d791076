// What else changes when an entry is voided, restored or corrected, in the ST's words.
import { secondsInWords } from '@/basics/duration';
import { grouped } from '@/basics/grouped';
import { leafInWords, leavesOf } from '@/basics/leaves';
import { ruled } from '@/basics/rulings';
import { listed, withCommas } from '@/basics/words';
import { modifierInWords } from '@/chronicle/effects/effects';
import type { Engine } from '@/chronicle/engine';
import { levelOf, poolsOf } from '@/chronicle/pools/pool';
import { healthOf, woundsInWords } from '@/chronicle/pools/wounds';
import type { Chronicle } from '@/chronicle/state';
import type { Running } from '@/chronicle/time/agenda';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { storyDateAndTime } from '@/chronicle/time/calendar';
import { atTime, modeOf, sceneTime, secondsUntil } from '@/chronicle/time/clock';
import type { Journal } from './journal';
import { byId, ended, runningInWords } from './previews';
import { entryInWords } from './wording';

/** "Willpower: 5 → 4", or nothing if it reads the same. */
const turned = (what: string, was: string | number | undefined, is: string | number | undefined): string[] =>
  was === is ? [] : [`${what}: ${was ?? 'none'} → ${is ?? 'none'}`];

function chronicleChanges({ sets }: Engine, before: Chronicle, after: Chronicle): string[] {
  const both = (what: string, read: (state: Chronicle) => string | undefined) =>
    turned(what, read(before), read(after));
  return [
    ...both('The chronicle', ({ name }) => name),
    ...both('The night', ({ night }) => `night ${night.number}${night.ended ? ', ended' : ''}`),
    ...both('The story begins', (state) => storyDateAndTime(state, 0)),
    ...sets.flatMap(({ id, title }) => both(title, ({ hidden }) => (hidden.includes(id) ? 'hidden' : 'in use'))),
    ...[...new Set(sets.flatMap((set) => set.rulings ?? []))].flatMap((ruling) =>
      both(ruling.title, ({ rulings }) => leavesOf(ruling.schema, ruled(rulings, ruling)).map(leafInWords).join(', ')),
    ),
  ];
}

function sceneChanges(before: Chronicle, after: Chronicle): string[] {
  return Object.values({ ...before.scenes, ...after.scenes }).flatMap(({ id, name }) => {
    if (!before.scenes[id] || !after.scenes[id])
      return `The scene ${name} ${after.scenes[id] ? 'is open again' : 'goes'}`;
    const shift = sceneTime(after, id) - sceneTime(before, id);
    const mode = modeOf(after, id);
    return [
      ...turned('A scene’s name', before.scenes[id].name, name),
      ...turned(`${name}: turns taken`, before.scenes[id].turns, after.scenes[id].turns),
      ...(shift === 0 ? [] : [`${name}: the clock goes ${shift > 0 ? 'on' : 'back'} ${secondsInWords(shift)}`]),
      ...(mode === modeOf(before, id) ? [] : [`${name}: ${mode === 'turns' ? 'in turns' : mode} from now on`]),
    ];
  });
}

function peopleChanges(before: Chronicle, after: Chronicle): string[] {
  const changes = Object.values({ ...before.people, ...after.people }).flatMap(({ id, name }) => {
    const [was, is] = [before.people[id], after.people[id]];
    if (!was || !is) return { name, what: is ? 'Back on the roster' : 'Off the roster' };
    if (was.scene !== is.scene) return { name, what: `Now in ${after.scenes[is.scene]?.name}` };
    const same = was.name === is.name && JSON.stringify(was.traits) === JSON.stringify(is.traits);
    return same ? [] : { name, what: 'Sheet changes' };
  });
  return [...grouped(changes, ({ what }) => what)].map(([what, alike]) => {
    const names = alike.map(({ name }) => name);
    return `${what}: ${listed(names, 6)}`;
  });
}

function poolChanges({ sets }: Engine, before: Chronicle, after: Chronicle): string[] {
  const pools = poolsOf(sets);
  const wounds = (state: Chronicle, id: string) => woundsInWords(healthOf(state, id)) || 'unhurt';
  return Object.values(after.people).flatMap(({ id, name }) =>
    before.people[id]
      ? [
          ...pools.flatMap((pool) =>
            turned(`${name}, ${pool.label}`, levelOf(before, id, pool)?.left, levelOf(after, id, pool)?.left),
          ),
          ...turned(name, wounds(before, id), wounds(after, id)),
        ]
      : [],
  );
}

function agendaChanges({ sets }: Engine, before: Chronicle, after: Chronicle): string[] {
  const [was, is] = [agendaOf(before, sets), agendaOf(after, sets)];
  const left = (state: Chronicle, { ends }: Running) =>
    typeof ends === 'string' ? ends : `${secondsInWords(secondsUntil(state, ends))} left`;
  const full = (state: Chronicle, running: Running) => `${runningInWords(state, running)}, ${left(state, running)}`;
  /** All else that a screen or the ST sheet says of it. */
  const facets = (state: Chronicle, { id, note, modifiers = [], public: shown }: Running) => [
    note || undefined,
    modifiers.map(modifierInWords).join(', ') || undefined,
    shown ? 'public' : 'secret',
    sets.map((set) => set.particulars?.(state, id)).join('') || undefined,
  ];
  const [running, owed, stillOwed] = [byId(was.running), byId(was.due), byId(is.due)];
  const times = ({ title, count = 1 }: { title: string; count?: number }) =>
    count > 1 ? `${title} ×${withCommas(count)}` : title;
  return [
    ...ended(was, is).map((each) => `No longer running: ${runningInWords(before, each)}`),
    ...is.running.flatMap((each) => {
      const earlier = running.get(each.id);
      if (!earlier) return `Running: ${full(after, each)}`;
      const [from, to] = [full(before, earlier), full(after, each)];
      const old = facets(before, earlier);
      const others = facets(after, each).flatMap((facet, place) =>
        turned(runningInWords(after, each), old[place], facet),
      );
      return from === to ? others : [`${from} → ${to}`, ...others];
    }),
    ...is.due.flatMap((item) => {
      const earlier = owed.get(item.id);
      if (!earlier) return `Due: ${times(item)}`;
      return [
        ...turned('Due', earlier.title, item.title),
        ...turned(`Owed, ${item.title}`, earlier.count ?? 1, item.count ?? 1),
        ...turned(item.title, earlier.detail, item.detail),
      ];
    }),
    ...was.due.flatMap((item) => (stillOwed.has(item.id) ? [] : `No longer due: ${times(item)}`)),
  ];
}

/** What else changes if `before` is amended into `after`, as of the steady time `now`. The gravest comes first. */
export function amendmentBrings(before: Journal, after: Journal, now = after.state.time.now): string[] {
  const [was, is] = [atTime(before.state, now), atTime(after.state, now)];
  /** 0 for an entry with its whole effect, 1 for a part of it, and 2 for none. */
  const lossIn = ({ losses }: Journal, place: number) => (losses.has(place) ? (losses.get(place)?.inPart ? 1 : 2) : 0);
  const worseIn = (one: Journal, other: Journal, [part, whole]: [string, string]) =>
    [...one.losses.keys()].flatMap((place) => {
      const entry = lossIn(one, place) > lossIn(other, place) ? before.entries[place] : undefined;
      if (!entry || after.amendments.voids.has(entry.id)) return [];
      return `${lossIn(one, place) === 1 ? part : whole}: ${entryInWords(after, entry)}`;
    });
  return [
    ...worseIn(after, before, ['Loses part of its effect', 'Loses its effect']),
    ...worseIn(before, after, ['Has its whole effect again', 'Takes effect again']),
    ...chronicleChanges(after.engine, was, is),
    ...sceneChanges(was, is),
    ...peopleChanges(was, is),
    ...poolChanges(after.engine, was, is),
    ...agendaChanges(after.engine, was, is),
  ];
}

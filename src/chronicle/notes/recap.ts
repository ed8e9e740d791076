// What a night came to, for its Storytellers. It knows no rule set: each type of entry says what it is.
import { isolated } from '@/basics/direction';
import { alphabetical, listed } from '@/basics/words';
import { typeOf } from '@/chronicle/engine';
import { isOfType } from '@/chronicle/log/amendments';
import { dataOf, stateAfter, type Journal } from '@/chronicle/log/journal';
import { logReader, type LogReader } from '@/chronicle/log/log-lines';
import { roomName, roomsOf } from '@/chronicle/log/rooms';
import { poolWithId, type Consequential } from '@/chronicle/pools/consequences';
import { ELSEWHERE, type Chronicle } from '@/chronicle/state';
import { clockFace, storyDate } from '@/chronicle/time/calendar';
import { carriedOver, type Carried } from './carried-over';
import { writeNote, type Note } from './note';

export interface Happening {
  place: number;
  /** "21:42", with its date if that is not the one on which the night began. */
  when: string;
  /** Such as "Cast" and "Wounds". */
  kinds: string[];
  room: string;
  words: string;
}

/** One room's night, or one character's. */
export interface Story {
  name: string;
  happenings: Happening[];
  carried: string[];
}

interface Recap {
  chronicle: string;
  night: number;
  /** The story date on which it began. */
  date: string;
  ended: boolean;
  rooms: Story[];
  characters: Story[];
}

function kindsOf(journal: Journal, place: number): string[] {
  const entry = journal.entries[place];
  if (!entry || journal.amendments.voids.has(entry.id) || journal.noEffect.has(place)) return [];
  const data = dataOf(journal, entry);
  const declared = typeOf(journal.engine, entry).recap?.(data);
  const dealt = ((Object(data) as Consequential).consequences ?? []).flatMap((each) => {
    if ('wound' in each) return each.change > 0 ? 'Wounds' : 'Healing';
    const pool = poolWithId(journal.engine.sets, each.pool);
    return pool?.kind === 'gathers' ? pool.label : [];
  });
  return [...new Set([...[declared ?? []].flat(), ...dealt])];
}

/** The Log's line, less what a note's kind and room say already. */
function wordsOf(journal: Journal, log: LogReader, place: number): string {
  if (!isOfType(log.entry(place), writeNote)) return log.words(place);
  const { text } = dataOf(journal, log.entry(place)) as Note;
  const names = log.setting(place).people.map(log.name);
  return `${names.length > 0 ? `${listed(names, 6)}: ` : ''}${isolated(text)}`;
}

/** `present` is the chronicle now, which is how the latest night stands. An earlier one is as the next found it. */
export function recapOf(journal: Journal, night: number, present: Chronicle): Recap {
  const log = logReader(journal);
  const places = journal.settings.of.flatMap((setting, place) => (setting.night === night ? place : []));
  const state = night < present.night.number ? stateAfter(journal, (places.at(-1) ?? 0) + 1) : present;
  const dated = { origin: present.origin };
  const date = storyDate(dated, log.time(places[0] ?? 0));

  const events = places.flatMap((place) => {
    const kinds = kindsOf(journal, place);
    if (kinds.length === 0) return [];
    const { scene = ELSEWHERE, people } = log.setting(place);
    const [day, time] = [storyDate(dated, log.time(place)), clockFace(dated, log.time(place))];
    const when = day === date ? time : `${day.replace(/ \d+$/, '')}, ${time}`;
    return {
      scene,
      people,
      happening: { place, when, kinds, room: roomName(log.name, scene), words: wordsOf(journal, log, place) },
    };
  });
  const bearerName = ({ person }: Carried) => (person ? log.name(person) : '');
  const carried = carriedOver(journal.engine, { ...state, ...dated }).sort((a, b) =>
    alphabetical(bearerName(a), bearerName(b)),
  );
  const withBearer = ({ person, named, words }: Carried) =>
    person && !named ? `${log.name(person)}: ${words}` : words;

  const mentioned = [...events, ...carried].map(({ scene }) => scene);
  const rooms = roomsOf(journal, mentioned).map(({ name, scenes }) => ({
    name,
    happenings: events.flatMap(({ scene, happening }) => (scenes.includes(scene) ? happening : [])),
    carried: carried.filter(({ scene }) => scenes.includes(scene)).map(withBearer),
  }));

  const characters = new Map<string, Story>();
  function storyOf(person: string): Story {
    const story = characters.get(person) ?? { name: log.name(person), happenings: [], carried: [] };
    characters.set(person, story);
    return story;
  }
  for (const { people, happening } of events) for (const person of people) storyOf(person).happenings.push(happening);
  for (const { person, by, scene, words } of carried) {
    if (person) storyOf(person).carried.push(words);
    if (by && by !== person)
      storyOf(by).carried.push(`${person ? 'On' : 'In'} ${roomName(log.name, person ?? scene)}: ${words}`);
  }

  return {
    chronicle: present.name,
    night,
    date,
    ended: state.night.ended,
    rooms: rooms.filter((room) => room.happenings.length + room.carried.length > 0),
    characters: [...characters.values()].sort((a, b) => alphabetical(a.name, b.name)),
  };
}

export const ARRANGEMENTS = { rooms: 'By room', characters: 'By character' };
export type Arrangement = keyof typeof ARRANGEMENTS;

export const recapTitle = ({ night, date, ended }: Recap): string =>
  `Recap of night ${night}${ended ? '' : ' so far'} · ${date}`;

/** As plain text, to paste into a message. */
export function recapInWords(recap: Recap, arrangements: readonly Arrangement[]): string {
  const indented = (words: string) => `- ${words.replaceAll('\n', '\n  ')}`;
  const blocks = arrangements.flatMap((by) => [
    ARRANGEMENTS[by].toUpperCase(),
    ...recap[by].map(({ name, happenings, carried }) =>
      [
        name,
        ...happenings.map(({ when, kinds, room, words }) =>
          indented(`${when}${by === 'rooms' ? '' : `, ${room}`} [${listed(kinds)}] ${words}`),
        ),
        ...(carried.length > 0 ? ['Carries over:', ...carried.map(indented)] : []),
      ].join('\n'),
    ),
  ]);
  const heading = `${recap.chronicle}\n${recapTitle(recap)}\nFor Storytellers only: it holds secrets.`;
  return `${[heading, ...blocks].join('\n\n')}\n`;
}

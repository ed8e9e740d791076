import { useId, useLayoutEffect, useMemo } from 'react';
import * as v from 'valibot';
import { unmarked } from '@/basics/direction';
import { choice } from '@/basics/fields';
import { range } from '@/basics/numbers';
import { comparable, matcher, soughtIn } from '@/basics/words';
import type { Journal } from '@/chronicle/log/journal';
import { STATUSES, type LogReader } from '@/chronicle/log/log-lines';
import { roomsOf, shutRoomsInLog, type Room } from '@/chronicle/log/rooms';
import { setDraft, useDraft } from '@/store/drafts';
import { Button } from '@/ui/controls/button';
import { SearchBox } from '@/ui/controls/search-box';
import { Field } from '@/ui/forms/field';
import { useForm } from '@/ui/forms/use-form';
import { hrefOf, useRoute } from '@/ui/page/route';
import type { Filter } from '@/ui/table/use-data-table';
import type { Line } from './columns';
import { useSearchTexts } from './use-search-texts';

const ANY = 'any';
const ALL_ANY = { night: ANY, room: ANY, topic: ANY, status: ANY } as const;
const MOST_SUGGESTED = 8;
const textSchema = v.string();

const menu = (label: string, any: string, options: [value: string, label: string][]) =>
  choice(label, [ANY, ...options.map(([value]) => value)], { [ANY]: any, ...Object.fromEntries(options) });

// oxfmt-ignore
const menusFor = ({ engine, state }: Journal, rooms: readonly Room[]) => ({
  night: menu('Night', 'Every night', range(1, state.night.number).map((night) => [`${night}`, `Night ${night}`])),
  // A room's first scene stays its first when it is opened again.
  room: menu('Room', 'Every room', rooms.map(({ name, scenes }) => [scenes[0] ?? '', name])),
  topic: menu('Topic', 'Every topic', engine.sets.map(({ title }) => [title, title])),
  status: choice('Status', [ANY, ...STATUSES], { [ANY]: 'Any status' }),
});

/** Whom a typed name means, on the roster or once on it: those called just that, or else all whose names hold it. */
function peopleMeant({ index }: Journal, log: LogReader, typed: string): string[] {
  if (typed.trim() === '') return [];
  const matches = matcher(typed);
  const like = [...index.joinings.keys()].filter((id) => matches(log.name(id)));
  const exact = like.filter((id) => comparable(log.name(id)) === comparable(typed));
  return exact.length > 0 ? exact : like;
}

function showOnly(person?: string): void {
  for (const key of ['log/filters', 'log/search']) setDraft(key, undefined);
  setDraft('log/person', person);
}

/** The Log's filters and their controls. `#/log?person=Ida` shows one person's part, whatever was chosen before. */
export function useLogFilters(journal: Journal, log: LogReader) {
  const [query, setQuery] = useDraft('log/search', textSchema, '');
  const [person, setPerson] = useDraft('log/person', textSchema, '');
  const rooms = useMemo(() => roomsOf(journal, shutRoomsInLog(journal)), [journal]);
  const fields = useMemo(() => menusFor(journal, rooms), [journal, rooms]);
  const form = useForm('log/filters', fields, { defaults: ALL_ANY });
  const chosen = (name: keyof typeof fields) => (form.values[name] === ANY ? '' : (form.values[name] ?? ''));
  const [night, room, topic, status] = [chosen('night'), chosen('room'), chosen('topic'), chosen('status')];
  const people = useMemo(() => peopleMeant(journal, log, person), [journal, log, person]);
  const textAt = useSearchTexts(journal, log);
  const suggestions = useId();

  const asked = useRoute().parameters.get('person');
  useLayoutEffect(() => {
    if (asked === null) return;
    showOnly(asked);
    location.replace(hrefOf('log'));
  }, [asked]);

  const filters = useMemo((): Filter<Line>[] => {
    const sought = soughtIn(query);
    const [scenes, meant] = [new Set(rooms.find((each) => each.scenes[0] === room)?.scenes), new Set(people)];
    return [
      { id: 'night', value: night, keeps: ({ place }) => log.setting(place).night === Number(night) },
      { id: 'room', value: room, keeps: ({ place }) => scenes.has(log.setting(place).scene ?? '') },
      { id: 'person', value: person, keeps: ({ place }) => log.setting(place).people.some((id) => meant.has(id)) },
      { id: 'topic', value: topic, keeps: ({ place }) => log.topic(place) === topic },
      { id: 'status', value: status, keeps: ({ place }) => log.status(place) === status },
      { id: 'search', value: query, keeps: ({ place }) => sought.every((word) => textAt(place).includes(word)) },
    ];
  }, [log, textAt, rooms, people, query, night, room, person, topic, status]);

  // A night or room that an Undo has taken away filters nothing, and its menu must say so.
  const menuOf = (name: keyof typeof fields) => (
    <Field {...form.field(name)} text={chosen(name) || ANY} error={undefined} hideLabel className="grow basis-32" />
  );
  return {
    filters,
    night,
    search: <SearchBox label="Search the log" value={query} onChange={setQuery} />,
    menus: (
      <div role="group" aria-label="Filters" className="-my-1.5 flex flex-wrap gap-2">
        {menuOf('night')}
        {menuOf('room')}
        <input
          className="input grow basis-36"
          aria-label="Person"
          placeholder="Anyone"
          autoComplete="off"
          list={suggestions}
          value={person}
          onChange={(event) => setPerson(event.target.value)}
        />
        <datalist id={suggestions}>
          {people.slice(0, MOST_SUGGESTED).map((id) => (
            <option key={id} value={unmarked(log.name(id))} />
          ))}
        </datalist>
        {menuOf('topic')}
        {menuOf('status')}
        <Button look="quiet" disabled={filters.every(({ value }) => value === '')} onClick={() => showOnly()}>
          Show all
        </Button>
      </div>
    ),
  };
}

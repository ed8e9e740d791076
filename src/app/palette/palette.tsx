import { Autocomplete } from '@base-ui/react/autocomplete';
import { Search, X } from 'lucide-react';
import { memo, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { closeOverlay } from '@/app/overlay';
import { COMMANDS } from '@/app/shell-commands';
import { Keys } from '@/app/shortcuts';
import { useAgenda, useChronicle, useEngine } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { INLINE_LIST } from '@/ui/controls/inline-list';
import { keyOf } from '@/ui/controls/keys';
import { reveal } from '@/ui/forms/scrolling';
import { hand } from '@/ui/page/hand';
import { useNarrow } from '@/ui/page/screen';
import { RunningRow } from '@/ui/play/running-row';
import { RulesTable } from '@/ui/table/rules-table';
import { findables, type Findable } from './findables';
import { Frame } from './frame';
import { PersonPreview } from './person-preview';
import { namesInFull, searchOver } from './search';

const MOST_RESULTS = 12;

const Detail = memo(function Detail({ item, held }: { item?: Findable; held: boolean }) {
  const running = useAgenda().running.find(({ id }) => id === item?.effect);
  if (item?.person) return <PersonPreview key={item.id} person={item.person} />;
  if (item?.table) return <RulesTable table={item.table} />;
  if (item && running) {
    return (
      <>
        <h2 className="mb-2 text-2xl">{item.detail}</h2>
        <ul>
          <RunningRow key={item.id} running={running} startsOpen />
        </ul>
      </>
    );
  }
  return (
    <div className="grid h-full place-content-center gap-2 text-center text-soft">
      <p className="font-serif text-xl text-ink">{item?.title ?? 'Nothing matches'}</p>
      <p>{item ? item.detail : 'Try a name, a card’s number, an anchor or a word from a table.'}</p>
      {item && <p>{held ? 'Type the rest of its name, or click it' : 'Press Enter'}</p>}
    </div>
  );
});

function run(item: Findable): void {
  if (!item.run) return;
  // The dialog gives the focus back to the last button used, where a second Enter would press it.
  flushSync(closeOverlay);
  COMMANDS.toPanel.run();
  item.run();
}

/** Finds any person, spell, effect, table or command. A person, an effect or a table is shown on the spot. */
export function Palette() {
  const [engine, state, agenda] = [useEngine(), useChronicle(), useAgenda()];
  const search = useMemo(() => searchOver(findables(engine, state, agenda)), [engine, state, agenda]);
  const [query, setQuery] = useState('');
  const [pointed, setPointed] = useState<{ id?: string; query: string; byHand?: boolean }>({ query });
  const found = useMemo(() => search(query), [search, query]);
  // What is highlighted stays in the list, even if newcomers from another tab would push it off the end.
  const kept = pointed.query === query ? pointed.id : undefined;
  const results = found.filter(({ id }, place) => place < MOST_RESULTS || id === kept);
  const item = results.find(({ id }) => id === pointed.id) ?? results[0];
  const held = item?.drastic === true && !(kept && pointed.byHand) && !namesInFull(query, item);
  // A phone has the results over the detail, and gives the room to whichever has something to say.
  const shownHere = (item?.table ?? item?.effect ?? (query ? item?.person : undefined)) !== undefined;
  const listAlone = useNarrow() && item !== undefined && !shownHere;

  return (
    <Frame
      label="Find"
      className="card mx-auto mt-[6vh] max-h-[94vh] w-5xl max-w-[calc(100%-2.375rem)] overflow-auto border-edge p-0 floating phone:m-0 phone:h-(--seen-height) phone:max-h-none phone:w-full phone:max-w-none phone:flex-col phone:rounded-none phone:border-0 phone:open:flex"
    >
      <Autocomplete.Root
        {...INLINE_LIST}
        open
        items={results.map(({ id }) => id)}
        value={query}
        onValueChange={(typed, { reason }) => reason !== 'item-press' && setQuery(typed)}
        onItemHighlighted={(id, { reason }) => setPointed({ id, query, byHand: reason === 'keyboard' })}
      >
        <div className="flex items-center gap-3 border-b px-4 touch:pr-1 focus-within:border-thread">
          <Search className="text-soft" />
          <Autocomplete.Input
            aria-label="Find a person, spell, table or command"
            className="h-13 min-w-0 grow text-xl outline-none"
            placeholder="A person, spell, table or command"
            onKeyDown={(event) => {
              const key = keyOf(event);
              if (key !== 'Enter' && key !== 'Escape') return;
              event.preventBaseUIHandler();
              event.preventDefault();
              if (key === 'Escape') closeOverlay();
              else if (item && !held) run(item);
            }}
          />
          <span className="touch:hidden">
            <Keys keys={['Esc']} />
          </span>
          <Button look="quiet" icon={X} aria-label="Close" className="not-touch:hidden" onClick={closeOverlay} />
        </div>
        <div className="grid h-[72vh] max-h-160 grid-cols-[minmax(0,2fr)_minmax(0,3fr)] phone:h-auto phone:max-h-none phone:min-h-0 phone:grow max-sm:flex max-sm:flex-col">
          <Autocomplete.List
            aria-label="Results"
            className={`overflow-y-auto p-2 sm:border-r max-sm:border-b ${shownHere ? 'max-sm:max-h-30 max-sm:shrink-0' : ''}`}
          >
            {results.map((each, index) => (
              <Autocomplete.Item
                key={each.id}
                value={each.id}
                index={index}
                aria-selected={each === item}
                ref={each === item && shownHere ? reveal : undefined}
                className="flex min-h-10 touch:min-h-11 cursor-pointer items-center gap-2 rounded-lg px-2.5 hover:bg-raised aria-selected:bg-chosen aria-selected:marked"
                onClick={(event) => {
                  event.preventBaseUIHandler();
                  setPointed({ id: each.id, query });
                  run(each);
                }}
              >
                <each.icon className="text-soft" />
                <span className={`truncate ${each.spent ? 'text-soft' : ''}`}>{each.title}</span>{' '}
                <span className="min-w-0 flex-1 truncate text-right text-soft">{each.detail}</span>
                {each.keys && !hand.isFinger && <Keys keys={each.keys.slice(0, 1)} />}
              </Autocomplete.Item>
            ))}
          </Autocomplete.List>
          {!listAlone && (
            <section
              aria-label="Result"
              tabIndex={0}
              className="overflow-y-auto p-4 -outline-offset-2 phone:p-3"
              // A link leads out of the palette.
              onClick={({ target }) => target instanceof Element && target.closest('a') && closeOverlay()}
            >
              <Detail item={item} held={held} />
            </section>
          )}
        </div>
      </Autocomplete.Root>
    </Frame>
  );
}

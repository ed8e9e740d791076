import { Search } from 'lucide-react';
import { useId, useMemo, useState, type KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import { useChronicle, useEngine } from '@/store/store';
import { Dialog } from '@/ui/controls/dialog';
import { RulesTable } from '@/ui/table/rules-table';
import { findables, searchOver, type Findable } from './findables';
import { closeOverlay } from './overlay';
import { PersonSummary } from './person-summary';
import { Keys } from './shortcuts';

const MOST_RESULTS = 12;

function Detail({ item }: { item?: Findable }) {
  if (item?.person) return <PersonSummary key={item.person.id} person={item.person} />;
  if (item?.table) return <RulesTable table={item.table} />;
  return (
    <div className="grid h-full place-content-center gap-2 text-center text-soft">
      <p className="font-serif text-xl text-ink">{item?.title ?? 'Nothing matches'}</p>
      <p>{item ? item.detail : 'Try a name, a card’s number, an anchor or a word from a table.'}</p>
      {item && <p>Press Enter</p>}
    </div>
  );
}

/** Finds any person, spell, table or command. A person or a table is shown on the spot. */
export function Palette() {
  const list = useId();
  const state = useChronicle();
  const engine = useEngine();
  const search = useMemo(() => searchOver(findables(engine, state)), [engine, state]);
  const [query, setQuery] = useState('');
  const [pointed, setPointed] = useState('');
  const results = useMemo(() => search(query).slice(0, MOST_RESULTS), [search, query]);
  const item = results.find(({ id }) => id === pointed) ?? results[0];

  function choose(chosen: Findable) {
    if (!chosen.run) return setPointed(chosen.id);
    // The dialog gives the focus back as it closes, so it goes before a command that moves the focus.
    flushSync(closeOverlay);
    chosen.run();
  }
  function onKey(event: KeyboardEvent) {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!item || event.nativeEvent.isComposing || (!by && event.key !== 'Enter')) return;
    event.preventDefault();
    if (!by) return choose(item);
    const next = results.at((results.indexOf(item) + by) % results.length) ?? item;
    setPointed(next.id);
    document.getElementById(list + next.id)?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <Dialog label="Find" close={closeOverlay} className="card mx-auto mt-[6vh] w-5xl border-edge p-0 floating">
      <div className="flex items-center gap-3 border-b px-4 focus-within:border-thread">
        <Search className="text-soft" />
        <input
          role="combobox"
          aria-label="Find a person, spell, table or command"
          aria-expanded
          aria-controls={list}
          aria-activedescendant={item && list + item.id}
          autoComplete="off"
          className="h-13 min-w-0 grow text-xl outline-none"
          placeholder="A person, spell, table or command"
          value={query}
          onChange={({ target }) => {
            setQuery(target.value);
            setPointed('');
          }}
          onKeyDown={onKey}
        />
        <Keys keys={['Esc']} />
      </div>
      <div className="grid h-[72vh] max-h-160 grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
        <ul id={list} role="listbox" aria-label="Results" tabIndex={-1} className="overflow-y-auto border-r p-2">
          {results.map((each) => (
            <li
              key={each.id}
              id={list + each.id}
              role="option"
              aria-selected={each === item}
              className="flex min-h-10 cursor-pointer items-center gap-2 rounded-lg px-2.5 hover:bg-raised aria-selected:bg-chosen aria-selected:marked"
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => choose(each)}
            >
              <each.icon className="text-soft" />
              <span className="truncate">{each.title}</span>{' '}
              <span className="min-w-0 flex-1 truncate text-right text-soft">{each.detail}</span>
              {each.keys && <Keys keys={each.keys.slice(0, 1)} />}
            </li>
          ))}
        </ul>
        <section
          aria-label="Result"
          tabIndex={0}
          className="overflow-y-auto p-4 -outline-offset-2"
          // A link leads out of the palette.
          onClick={({ target }) => target instanceof Element && target.closest('a') && closeOverlay()}
        >
          <Detail item={item} />
        </section>
      </div>
    </Dialog>
  );
}

import { Command } from 'cmdk';
import { Search } from 'lucide-react';
import { useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { useChronicle } from '@/store/store';
import { Dialog } from '@/ui/dialog';
import { RulesTable } from '@/ui/rules-table';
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
  const state = useChronicle();
  const search = useMemo(() => searchOver(findables(state)), [state]);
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
  return (
    <Dialog label="Find" close={closeOverlay} className="card mx-auto mt-[6vh] w-5xl border-edge p-0 shadow-2xl">
      <Command
        label="Find a person, spell, table or command"
        shouldFilter={false}
        vimBindings={false}
        loop
        disablePointerSelection
        value={item?.id ?? ''}
        onValueChange={setPointed}
      >
        <div className="flex items-center gap-3 border-b px-4">
          <Search className="text-soft" />
          <Command.Input
            className="h-13 min-w-0 grow text-xl outline-none"
            placeholder="A person, spell, table or command"
            value={query}
            onValueChange={(typed) => {
              setQuery(typed);
              setPointed('');
            }}
          />
          <Keys keys={['Esc']} />
        </div>
        <div className="grid h-[72vh] max-h-160 grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
          <Command.List className="overflow-y-auto border-r p-2">
            {results.map((each) => (
              <Command.Item
                key={each.id}
                value={each.id}
                className="flex min-h-10 cursor-pointer items-center gap-2 rounded-lg px-2.5 hover:bg-raised aria-selected:bg-chosen aria-selected:ring-1 aria-selected:ring-thread"
                onSelect={() => choose(each)}
              >
                <each.icon className="text-soft" />
                <span className="truncate">{each.title}</span>{' '}
                <span className="min-w-0 flex-1 truncate text-right text-soft">{each.detail}</span>
                {each.keys && <Keys keys={each.keys.slice(0, 1)} />}
              </Command.Item>
            ))}
          </Command.List>
          <section
            aria-label="Result"
            tabIndex={0}
            className="overflow-y-auto p-4 -outline-offset-2"
            // Its own controls keep their Enter and arrow keys, and a link leads out of the palette.
            onKeyDown={(event) => /^(Enter|Arrow|Home|End)/.test(event.key) && event.stopPropagation()}
            onClick={({ target }) => target instanceof Element && target.closest('a') && closeOverlay()}
          >
            <Detail item={item} />
          </section>
        </div>
      </Command>
    </Dialog>
  );
}

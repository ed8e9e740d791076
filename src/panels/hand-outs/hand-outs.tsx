import { Monitor, Printer } from 'lucide-react';
import { useState } from 'react';
import { grouped } from '@/basics/grouped';
import { counted, matcher } from '@/basics/words';
import { isOnSlip, markSlip, resolveSlipMark } from '@/chronicle/hand-outs/slip-marks';
import { roster } from '@/chronicle/people/people';
import { recordEntry } from '@/store/actions';
import { useAgenda, useChronicle, useSkein } from '@/store/store';
import { Tick } from '@/ui/controls/choices';
import { Progress } from '@/ui/controls/progress';
import { SearchBox } from '@/ui/controls/search-box';
import { useShowMore } from '@/ui/controls/show-more';
import { Card, Page } from '@/ui/page/layout';
import { hrefOf } from '@/ui/page/route';
import { publicIn } from './public-effects';
import { useSlipItems } from './use-slip-items';

const MOST_LISTED = 12;
const KINDS = { carried: '', hung: ' (hung by them)', ended: ' (ended)' };
const SPENT = ' (spent, but still listed)';

function PrintLink({ to, children }: { to: string; children: string }) {
  return (
    <a className="button" href={to}>
      <Printer />
      {children}
    </a>
  );
}

function SecondScreen() {
  const state = useChronicle();
  const chronicle = useSkein((skein) => skein.chronicleId);
  const { running } = useAgenda();
  const [elsewhere, ...open] = Object.values(state.scenes);
  return (
    <Card title="Second screen">
      <p className="text-soft">One scene’s clock and its public effects, in a window for the players.</p>
      <ul className="flex flex-col gap-1.5">
        {[...open, elsewhere].map(
          (scene) =>
            scene && (
              <li key={scene.id} className="flex items-center justify-between gap-3">
                {/* A named target, so that another scene goes to the window that is already on the projector. */}
                <a className="button min-w-0" href={hrefOf('display', { scene: scene.id })} target={chronicle}>
                  <Monitor />
                  <span className="truncate">Show {scene.name}</span>
                </a>
                <span className="shrink-0 text-soft">
                  {counted(publicIn(state, running, scene.id).length, 'public effect')}
                </span>
              </li>
            ),
        )}
      </ul>
    </Card>
  );
}

function CheckIn() {
  const state = useChronicle();
  const [query, setQuery] = useState('');
  const items = useSlipItems();
  const byReader = grouped(items ?? [], ({ reader }) => reader);
  const carried = roster(state).flatMap(({ id, name }) =>
    (byReader.get(id) ?? []).map((item) => ({
      item,
      name,
      words: `${item.label}${item.kind !== 'ended' && item.spent ? SPENT : KINDS[item.kind]}`,
    })),
  );
  const matches = matcher(query);
  const [shown, more] = useShowMore(
    carried.filter(({ name, words }) => !query || matches(`${name} ${words}`)),
    MOST_LISTED,
  );
  return (
    <Card title="Check-in slips" actions={<PrintLink to={hrefOf('slips')}>Preview slips</PrintLink>}>
      <p className="text-soft">
        Each player’s sheet, pools and Health, what they carry and have hung, and what ended since they last came.{' '}
        {items?.length === 0 ? 'Nobody carries anything yet.' : 'Only what is ticked is printed.'}
      </p>
      {!items && <Progress label="Looking back through earlier nights" />}
      {(carried.length > MOST_LISTED || query) && <SearchBox label="Find on slips" value={query} onChange={setQuery} />}
      <div>
        {shown.map(({ name, item, words }) => (
          <Tick
            key={`${item.reader} ${item.thing}`}
            checked={isOnSlip(state, item)}
            onChange={(on) => void recordEntry(markSlip, resolveSlipMark(item, on))}
          >
            <span className="line-clamp-2">
              <span className="text-soft">{name}:</span> {words}
            </span>
          </Tick>
        ))}
      </div>
      {more}
    </Card>
  );
}

export function HandOuts() {
  return (
    <Page title="Hand-outs">
      <div className="split">
        <div className="flex min-w-0 flex-col gap-4">
          <SecondScreen />
          <Card title="Spell cards">
            <div className="flex flex-wrap gap-1.5">
              <PrintLink to={hrefOf('cards', { copy: 'st' })}>ST’s</PrintLink>
              <PrintLink to={hrefOf('cards', { copy: 'owner' })}>Owner’s</PrintLink>
              <PrintLink to={hrefOf('cards', { copy: 'tag' })}>Prop tags</PrintLink>
            </div>
          </Card>
        </div>
        <div className="flex min-w-0 flex-col gap-4">
          <Card title="ST sheet" actions={<PrintLink to={hrefOf('st-sheet')}>Preview sheet</PrintLink>}>
            <p className="text-soft">
              All that is running, due and armed, and the rules tables: for when the laptop dies.
            </p>
          </Card>
          <CheckIn />
        </div>
      </div>
    </Page>
  );
}

import { useMemo, useState } from 'react';
import { unmarked } from '@/basics/direction';
import { headingFor, type CLASH } from '@/chronicle/clashes/agenda';
import type { Clash } from '@/chronicle/clashes/clashes';
import { inFavourOf, leave } from '@/chronicle/clashes/settle';
import { voidedBy } from '@/chronicle/log/amendments';
import type { Entry } from '@/chronicle/log/entry';
import type { Journal } from '@/chronicle/log/journal';
import { entryInWords } from '@/chronicle/log/wording';
import { actionOf } from '@/chronicle/log/write';
import { renamePerson } from '@/chronicle/people/entries';
import { personName } from '@/chronicle/people/newcomers';
import type { DueItem } from '@/chronicle/time/agenda';
import { renameScene, sceneName } from '@/chronicle/time/scene-entries';
import { runAction } from '@/store/actions';
import { useSkein } from '@/store/store';
import { Button, LinkButton } from '@/ui/controls/button';
import { EditInPlace } from '@/ui/controls/edit-in-place';
import { hrefOf } from '@/ui/page/route';
import { AmendmentPreview } from '@/ui/play/amendment-preview';
import { SamePerson } from '@/ui/play/same-person';

type NameClash = Extract<Clash, { later: string }>;

function Deed({ journal, heading, entry }: { journal: Journal; heading: string; entry: Entry }) {
  return (
    <p className="line-clamp-4">
      <span className="text-soft">{`${headingFor(journal, heading, entry)}: `}</span>
      <span>{entryInWords(journal, entry)}</span>
    </p>
  );
}

/** Who did what, and what came first. A lost entry's own line is the row's title. */
function Story({ journal, clash }: { journal: Journal; clash: Clash }) {
  const { entry, first } = clash;
  return (
    // A phone's strip has the height for a title and its buttons, so there the story follows them.
    <div className="flex flex-col gap-1.5 empty:hidden in-data-[due=peek]:order-1">
      {clash.kind === 'loss' && (
        <p className="text-soft">{`${clash.inPart ? 'Part of it has' : 'It has'} no effect. ${clash.reason}`}</p>
      )}
      {first && <Deed journal={journal} heading="Came first" entry={first} />}
      {clash.kind !== 'loss' && entry !== first && <Deed journal={journal} heading="Then" entry={entry} />}
    </div>
  );
}

function UseThisOne({ journal, clash, close }: { journal: Journal; clash: Clash; close: () => void }) {
  const action = useMemo(() => inFavourOf(journal, clash), [journal, clash]);
  if (!action || !clash.first) return null;
  return (
    <>
      <AmendmentPreview action={action} />
      <Button look="primary" onClick={() => void runAction(action).then(close)}>
        {voidedBy(clash.first) ? 'Restore that, and use this one' : 'Void the first, and use this one'}
      </Button>
    </>
  );
}

function Rename({ clash: { id: key, kind, earlier, later } }: { clash: NameClash }) {
  const all = useSkein(({ present }) => (kind === 'person' ? present.people : present.scenes));
  return [later, earlier].map((id) => {
    const was = unmarked(all[id]?.name ?? '');
    return (
      <EditInPlace
        key={id}
        labelled
        draftKey={`clash/${key}/${id}`}
        label={`New name for ${all[id]?.name}`}
        schema={kind === 'person' ? personName : sceneName}
        value={was}
        action={(name) =>
          kind === 'person'
            ? actionOf(renamePerson, { person: id, name, was })
            : actionOf(renameScene, { scene: id, name, was })
        }
      />
    );
  });
}

/** The way to the spell whose card is to be printed again, while it still waits. */
function OpenCard({ id }: { id: string }) {
  const route = useSkein(({ agenda }) => agenda.running.find((running) => running.id === id)?.route);
  return route && <LinkButton href={hrefOf(route)}>Open it</LinkButton>;
}

type Way = 'use' | 'rename' | 'same';

export function ClashControls({ item: { about: clash } }: { item: DueItem<typeof CLASH> }) {
  const journal = useSkein((skein) => skein.journal);
  const [way, setWay] = useState<Way>();
  const close = () => setWay(undefined);
  const offer = (own: Way, label: string) => (
    <Button aria-expanded={way === own} onClick={() => setWay(way === own ? undefined : own)}>
      {label}
    </Button>
  );
  const named = clash.kind === 'person' || clash.kind === 'scene' ? clash : undefined;
  return (
    <>
      <Story {...{ journal, clash }} />
      <div className="flex flex-wrap gap-1.5">
        <Button onClick={() => void runAction(leave(clash))}>Leave it</Button>
        {inFavourOf(journal, clash) && offer('use', 'Use this one')}
        {named && offer('rename', 'Rename')}
        {clash.kind === 'person' && offer('same', 'Same person')}
        {clash.kind === 'card' && <OpenCard id={clash.entry.id} />}
      </div>
      {way === 'use' && <UseThisOne {...{ journal, clash, close }} />}
      {way === 'rename' && named && <Rename clash={named} />}
      {way === 'same' && named && <SamePerson one={named.earlier} other={named.later} onDone={close} />}
    </>
  );
}

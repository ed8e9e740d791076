import { EyeOff, Keyboard, Moon } from 'lucide-react';
import { useEffect } from 'react';
import { RedoButton } from '@/app/last-recorded';
import { isForCasting, panelsInUse } from '@/app/panels';
import { SceneBar } from '@/app/scene-bar';
import { COMMANDS } from '@/app/shell-commands';
import { isGuest, useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { keyOf } from '@/ui/controls/keys';
import type { Panel } from '@/ui/page/panel';
import { hrefOf } from '@/ui/page/route';
import { closeDrawer, useDrawer } from './drawer';

const TILES = 'grid grid-cols-[repeat(auto-fill,minmax(6.5rem,1fr))] gap-1.5';

function PanelLinks({ current, where }: { current: Panel; where: (panel: Panel) => boolean }) {
  const hidden = useSkein((skein) => skein.present.hidden);
  return (
    <nav aria-label="Panels" className={TILES}>
      {panelsInUse({ hidden })
        .filter(where)
        .map((panel) => (
          <a
            key={panel.route}
            href={hrefOf(panel.route)}
            aria-current={panel === current ? 'page' : undefined}
            className="button flex-col gap-0.5 bg-card px-1 py-1.5 aria-[current]:border-thread aria-[current]:bg-chosen [&>svg]:text-thread"
            // Arriving at any other shuts the drawer in the same render.
            onClick={panel === current ? closeDrawer : undefined}
          >
            <panel.icon />
            {panel.title}
          </a>
        ))}
    </nav>
  );
}

function More({ current }: { current: Panel }) {
  const name = useSkein((skein) => skein.present.name);
  const night = useSkein((skein) => skein.present.night);
  const guest = useSkein(isGuest);
  const closing = (run: () => void) => () => {
    closeDrawer();
    run();
  };
  return (
    <div className="flex flex-col gap-2 p-2">
      <p className="flex justify-between gap-3 px-1">
        <span className="truncate font-serif text-lg italic">{name}</span>
        <span className="shrink-0 text-soft">Night {night.number}</span>
      </p>
      <PanelLinks current={current} where={({ offMenu }) => !offMenu} />
      <div className="flex flex-wrap gap-1.5 *:grow *:px-2">
        <RedoButton />
        <Button icon={EyeOff} onClick={closing(COMMANDS.blank.run)}>
          Hide screen
        </Button>
        <Button icon={Keyboard} className="pointer-coarse:hidden" onClick={closing(COMMANDS.keys.run)}>
          Shortcuts
        </Button>
        {!guest && (
          <Button icon={Moon} disabled={night.ended} onClick={closing(COMMANDS.endNight.run)}>
            End night
          </Button>
        )}
      </div>
    </div>
  );
}

const NAMES = { room: 'Room', cast: 'Cast', more: 'More' };

/** Rises from the bottom bar. The panel above it stays in use, and a tap there shuts it. */
export function Drawers({ current }: { current: Panel }) {
  const drawer = useDrawer();
  useEffect(() => {
    if (!drawer) return undefined;
    const listening = new AbortController();
    // Escape in a tray or a dialog is that one's own.
    const isOurs = () => !document.querySelector('[data-opens-tray][aria-expanded=true], dialog[open]');
    const onKey = (event: KeyboardEvent) => keyOf(event) === 'Escape' && isOurs() && closeDrawer();
    addEventListener('keydown', onKey, { capture: true, signal: listening.signal });
    // Back, or a link in the drawer, leads to a panel that the ST wants to see. Room opens with the Board.
    const onArrival = () => (drawer !== 'room' || location.hash !== hrefOf('board')) && closeDrawer();
    addEventListener('popstate', onArrival, listening);
    return () => listening.abort();
  }, [drawer]);
  if (!drawer || drawer === 'due') return null;
  return (
    <section
      aria-label={NAMES[drawer]}
      className="relative max-h-[calc(100dvh-11rem)] overflow-y-auto rounded-t-2xl border-t border-edge bg-rail [grid-area:drawer]"
    >
      {drawer === 'room' && <SceneBar />}
      {drawer === 'cast' && (
        <div className="p-2">
          <PanelLinks current={current} where={isForCasting} />
        </div>
      )}
      {drawer === 'more' && <More current={current} />}
    </section>
  );
}

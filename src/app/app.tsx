import { memo } from 'react';
import { board } from '@/panels/board';
import { useSkein } from '@/store/store';
import type { Panel } from '@/ui/page/panel';
import { useRoute } from '@/ui/page/route';
import { useBroad, useCompact, usePhone } from '@/ui/page/screen';
import { AbsenceBanners } from './absence-banners';
import { Dock } from './dock/dock';
import { closeDrawer, useDrawer } from './dock/drawer';
import { Drawers } from './dock/drawers';
import { usePeek } from './dock/peek';
import { RoomLine } from './dock/room-line';
import { DueRail } from './due-rail';
import { FaultWall } from './fault-wall';
import { Footer } from './footer';
import { Menu } from './menu';
import { Overlays } from './overlays';
import { PANELS } from './panels';
import { SceneBar } from './scene-bar';
import { COMMANDS } from './shell-commands';
import { StorageBanners } from './storage-banners';
import { TabSigns } from './tab-signs';
import { useIsSlow } from './use-is-slow';

/** A drawer that opens or shuts leaves the panel alone. */
const PanelView = memo(function PanelView({ panel }: { panel: Panel }) {
  return (
    <FaultWall name={panel.title}>
      <panel.View />
    </FaultWall>
  );
});

/** Only one size's parts are rendered. The panel keeps its place among them, so turning a tablet loses nothing. */
function Shell({ panel, rest }: { panel: Panel; rest: string }) {
  const [phone, compact, broad] = [usePhone(), useCompact(), useBroad()];
  const [drawer, peek] = [useDrawer(), usePeek()];
  const due = drawer === 'due' ? 'open' : broad && (peek || !phone) ? 'rail' : 'peek';
  return (
    <div className="shell" data-due={due}>
      <button
        type="button"
        className="button button-primary fixed -top-20 left-2 z-50 focus:top-2"
        onClick={COMMANDS.toPanel.run}
      >
        {COMMANDS.toPanel.title}
      </button>
      {!compact && <Menu current={panel} />}
      <header className="z-30 border-b [grid-area:head] compact:bg-rail">
        {phone && (
          <FaultWall name="The header">
            <RoomLine />
          </FaultWall>
        )}
        <div className="overflow-y-auto phone:max-h-[30dvh]">
          <StorageBanners />
          <FaultWall name="The question about time away">
            <AbsenceBanners />
          </FaultWall>
        </div>
        {!phone && (
          <FaultWall name="The scene bar">
            <SceneBar />
          </FaultWall>
        )}
      </header>
      <aside hidden={due === 'peek' && (drawer !== undefined || !peek)} className="relative overflow-y-auto bg-rail">
        <FaultWall name="The Due list">
          <DueRail view={due} />
        </FaultWall>
      </aside>
      <main
        key={`${panel.route}/${rest}`}
        tabIndex={0}
        inert={due === 'open'}
        className="relative isolate overflow-y-auto -outline-offset-2 [grid-area:main]"
        onClick={drawer && closeDrawer}
      >
        <PanelView panel={panel} />
      </main>
      {compact && (
        <FaultWall key={drawer} name="This drawer">
          <Drawers current={panel} />
        </FaultWall>
      )}
      <footer className="relative z-30 border-t bg-rail [grid-area:foot]">
        <FaultWall name="The footer">{compact ? <Dock current={panel} /> : <Footer />}</FaultWall>
      </footer>
      <Overlays />
      <TabSigns />
    </div>
  );
}

function Screen() {
  const { route, rest } = useRoute();
  const Sheet = PANELS.flatMap(({ sheets = {} }) => Object.entries(sheets)).find(([name]) => name === route)?.[1];
  if (!Sheet) return <Shell panel={PANELS.find((each) => each.route === route) ?? board} rest={rest} />;
  return (
    <FaultWall key={route} name="This page">
      <Sheet />
    </FaultWall>
  );
}

/** A browser makes storage wait for as long as a frozen tab of an older Skein holds it. */
function Opening() {
  if (!useIsSlow()) return null;
  return (
    <p role="alert" className="mx-auto mt-[30dvh] max-w-lg p-4 text-center text-lg">
      Skein is waiting for the browser’s storage. If an older Skein is open in another tab, close that tab.
    </p>
  );
}

export function App() {
  const chronicle = useSkein((skein) => skein.chronicleId);
  // Nothing half-done on screen carries over from one chronicle to another.
  return chronicle ? <Screen key={chronicle} /> : <Opening />;
}

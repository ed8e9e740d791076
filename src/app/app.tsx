import { board } from '@/panels/board';
import { useSkein } from '@/store/store';
import { useRoute } from '@/ui/page/route';
import { AbsenceBanners } from './absence-banners';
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

function Screen() {
  const { route, rest } = useRoute();
  const Sheet = PANELS.flatMap(({ sheets = {} }) => Object.entries(sheets)).find(([name]) => name === route)?.[1];
  if (Sheet) {
    return (
      <FaultWall key={route} name="This page">
        <Sheet />
      </FaultWall>
    );
  }

  const panel = PANELS.find((each) => each.route === route) ?? board;
  return (
    <div className="flex min-h-dvh flex-col lg:grid lg:h-dvh lg:grid-cols-[10.5rem_minmax(0,1fr)_19.5rem] lg:grid-rows-[auto_minmax(0,1fr)_auto]">
      <button
        type="button"
        className="button button-primary fixed -top-20 left-2 z-50 focus:top-2"
        onClick={COMMANDS.toPanel.run}
      >
        {COMMANDS.toPanel.title}
      </button>
      <Menu current={panel} />
      <header className="z-30 border-b lg:col-start-2">
        <StorageBanners />
        <FaultWall name="The scene bar">
          <SceneBar />
          <AbsenceBanners />
        </FaultWall>
      </header>
      <aside className="relative border-b bg-rail lg:col-start-3 lg:row-span-2 lg:row-start-1 lg:overflow-y-auto lg:border-b-0 lg:border-l">
        <FaultWall name="The Due list">
          <DueRail />
        </FaultWall>
      </aside>
      <main
        key={`${panel.route}/${rest}`}
        tabIndex={0}
        className="relative grow -outline-offset-2 lg:col-start-2 lg:row-start-2 lg:overflow-y-auto"
      >
        <FaultWall name={panel.title}>
          <panel.View />
        </FaultWall>
      </main>
      <footer className="sticky bottom-0 z-30 border-t bg-rail lg:col-span-2 lg:col-start-2">
        <FaultWall name="The footer">
          <Footer />
        </FaultWall>
      </footer>
      <Overlays />
      <TabSigns />
    </div>
  );
}

export function App() {
  const chronicle = useSkein((skein) => skein.chronicleId);
  // Nothing half-done on screen carries over from one chronicle to another.
  return chronicle ? <Screen key={chronicle} /> : null;
}

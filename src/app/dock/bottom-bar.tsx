import { BellRing, ChevronsUpDown, DoorOpen, Ellipsis, Search, WandSparkles, type LucideIcon } from 'lucide-react';
import { useEffect, type ComponentProps, type ReactNode } from 'react';
import { isForCasting, panelsInUse } from '@/app/panels';
import { COMMANDS } from '@/app/shell-commands';
import { gathered } from '@/chronicle/time/agenda';
import { board } from '@/panels/board';
import { readLocal, writeLocal } from '@/store/local';
import { useAgenda, useSkein } from '@/store/store';
import type { Panel } from '@/ui/page/panel';
import { goTo } from '@/ui/page/route';
import { usePhone } from '@/ui/page/screen';
import { closeDrawer, showDrawer, useDrawer, type Drawer } from './drawer';

interface TabProps extends ComponentProps<'button'> {
  icon: LucideIcon;
  /** It leads to what is on screen. */
  lit?: boolean;
  badge?: ReactNode;
}

const Tab = ({ icon: Icon, lit, badge, children, ...rest }: TabProps) => (
  <button
    type="button"
    className={`relative flex h-13 min-w-14 flex-1 flex-col items-center justify-center rounded-lg leading-5 -outline-offset-2 ${lit ? 'font-semibold text-ink' : 'text-soft'}`}
    {...rest}
  >
    <span className={`rounded-full px-3.5 py-0.5 ${lit ? 'bg-chosen text-thread' : ''}`}>
      <Icon className="size-5" />
    </span>
    {children} {badge && <span className="absolute top-0.5 left-1/2 ml-2">{badge}</span>}
  </button>
);

/** The casting panel that was last used on this device, or the only one that the games played have. */
function lastCast(): Panel | undefined {
  const offered = panelsInUse(useSkein.getState().present).filter(isForCasting);
  return offered.length === 1 ? offered[0] : offered.find(({ route }) => route === readLocal('app', 'last-cast'));
}

export function BottomBar({ current }: { current: Panel }) {
  const due = gathered(useAgenda().due).length;
  const [drawer, phone, casting] = [useDrawer(), usePhone(), isForCasting(current)];
  useEffect(() => {
    if (casting) writeLocal('app', 'last-cast', current.route);
  }, [casting, current]);

  const lit = drawer ?? (current === board ? 'room' : casting ? 'cast' : 'more');
  const tab = (name: Drawer, open = () => showDrawer(name)) => ({
    lit: lit === name,
    'aria-expanded': drawer === name,
    onClick: drawer === name ? closeDrawer : open,
  });
  function openRoom() {
    if (current !== board) goTo(board.route);
    else document.querySelector('main')?.scrollTo(0, 0);
    showDrawer(phone ? 'room' : undefined);
  }
  function openCast() {
    const last = lastCast();
    const inSight = casting && drawer !== 'due';
    if (last && !casting) goTo(last.route);
    showDrawer(last && !inSight ? undefined : 'cast');
  }
  const count = <span className="block min-w-5 rounded-full bg-amber px-1 font-semibold text-page">{due}</span>;
  return (
    <nav aria-label="Main" className="flex px-1 sm:w-2/5 sm:min-w-72 sm:shrink-0">
      <Tab icon={BellRing} badge={due > 0 && count} {...tab('due')}>
        Due
      </Tab>
      <Tab icon={DoorOpen} {...tab('room', openRoom)} {...(!phone && { 'aria-expanded': undefined })}>
        Room
      </Tab>
      <Tab
        icon={WandSparkles}
        badge={casting && <ChevronsUpDown className="mt-1.5 ml-4 size-3.5" />}
        {...tab('cast', openCast)}
      >
        Cast
      </Tab>
      <Tab
        icon={Search}
        onClick={() => {
          closeDrawer();
          COMMANDS.search.run();
        }}
      >
        Find
      </Tab>
      <Tab icon={Ellipsis} {...tab('more')}>
        More
      </Tab>
    </nav>
  );
}

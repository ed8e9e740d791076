import { EyeOff, Keyboard, Moon, Search } from 'lucide-react';
import { isGuest, useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Tooltip } from '@/ui/controls/tooltip';
import type { Panel } from '@/ui/page/panel';
import { hrefOf } from '@/ui/page/route';
import { panelsInUse } from './panels';
import { COMMANDS, keyLabel } from './shell-commands';

function Mark() {
  return (
    <svg aria-hidden viewBox="0 0 32 32" className="size-7 fill-none stroke-thread stroke-[1.75]" strokeLinecap="round">
      <circle cx="15" cy="15" r="12" />
      <path d="M5 8.5q12 1 17.5 15.5M9.5 4.5q12 3 16.5 14M3 15q10 1 14 11.5M19 26.5q6 5 12 1" />
    </svg>
  );
}

export function Menu({ current }: { current: Panel }) {
  const guest = useSkein(isGuest);
  const name = useSkein((skein) => skein.present.name);
  const hidden = useSkein((skein) => skein.present.hidden);
  const night = useSkein((skein) => skein.present.night);
  return (
    <nav aria-label="Panels" className="flex flex-col gap-y-0.5 overflow-y-auto border-r bg-rail p-2 [grid-area:menu]">
      <p className="flex items-center gap-2 px-2 font-serif text-2xl pt-1 pb-2">
        <Mark /> Skein
      </p>
      <Button
        icon={Search}
        className="shrink-0 justify-start gap-2.5 bg-well px-2.5 text-soft mb-1.5"
        onClick={COMMANDS.search.run}
      >
        Find <span className="ml-auto">{keyLabel('Ctrl+K')}</span>
      </Button>
      {panelsInUse({ hidden })
        .filter(({ offMenu }) => !offMenu)
        .map((panel) => (
          <a
            key={panel.route}
            href={hrefOf(panel.route)}
            aria-current={panel === current ? 'page' : undefined}
            className="flex min-h-9 touch:min-h-11 shrink-0 items-center gap-2.5 rounded-lg px-2.5 text-soft hover:bg-raised hover:text-ink aria-[current]:bg-chosen aria-[current]:font-semibold aria-[current]:text-ink"
          >
            <panel.icon />
            {panel.title}
          </a>
        ))}
      <p className="mt-auto px-2.5 pt-4 pb-1 text-soft">
        <span className="line-clamp-2 font-serif text-ink italic">{name}</span>
        Night {night.number}
      </p>
      <div className="flex shrink-0">
        <Tooltip tip="Hide the screen (B)" side="top">
          <Button
            look="quiet"
            icon={EyeOff}
            className="min-w-0 grow justify-start gap-1.5 pr-0 pl-2.5 whitespace-nowrap"
            onClick={COMMANDS.blank.run}
          >
            Hide screen
          </Button>
        </Tooltip>
        <Tooltip tip="Shortcuts (?)" side="top">
          <Button look="quiet" icon={Keyboard} className="px-1" aria-label="Shortcuts" onClick={COMMANDS.keys.run} />
        </Tooltip>
      </div>
      {!guest && (
        <Button icon={Moon} className="shrink-0" disabled={night.ended} onClick={COMMANDS.endNight.run}>
          End night
        </Button>
      )}
    </nav>
  );
}

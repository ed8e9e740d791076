import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Dialog } from '@/ui/controls/dialog';
import { FaultWall } from './fault-wall';
import { closeOverlay } from './overlay';
import { Palette } from './palette/palette';
import { ShortcutList, useShortcuts } from './shortcuts';

function Blank() {
  return (
    <Dialog
      label="The screen is blank"
      close={closeOverlay}
      className="size-full max-h-none max-w-none bg-rail backdrop:bg-rail"
    >
      <div className="grid h-full place-content-center gap-3 p-4 text-center">
        <p className="font-serif text-3xl text-soft italic">Nothing to see here, Sleeper.</p>
        <Button look="quiet" onClick={closeOverlay}>
          <span>
            Show the screen<span className="pointer-coarse:hidden"> (B)</span>
          </span>
        </Button>
      </div>
    </Dialog>
  );
}

export function Overlays() {
  useShortcuts();
  const overlay = useSkein((skein) => skein.overlay);
  return (
    <FaultWall key={overlay} name="The palette">
      {overlay === 'palette' && <Palette />}
      {overlay === 'keys' && <ShortcutList />}
      {overlay === 'blank' && <Blank />}
    </FaultWall>
  );
}

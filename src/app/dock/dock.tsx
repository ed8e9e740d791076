import { X } from 'lucide-react';
import { useState } from 'react';
import { LastRecorded, UndoButton } from '@/app/last-recorded';
import { COMMANDS } from '@/app/shell-commands';
import { board } from '@/panels/board';
import { NoteBox } from '@/panels/notes/note-box';
import { showRefusal } from '@/store/actions';
import { useSelectedScene } from '@/store/selected-scene';
import { isGuest, useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Refusal } from '@/ui/page/layout';
import type { Panel } from '@/ui/page/panel';
import { usePhone } from '@/ui/page/screen';
import { BottomBar } from './bottom-bar';
import { showDrawer } from './drawer';

const STEP = 'w-16 shrink-0 px-0 leading-4.5 md:w-auto md:px-3';

/** The fight's own button is on the Board. */
function Steps({ onBoard }: { onBoard: boolean }) {
  const scene = useSelectedScene();
  const night = useSkein(({ present }) => present.night);
  const fighting = useSkein(({ present }) => scene in present.sets.fights);
  const [guest, phone] = [useSkein(isGuest), usePhone()];
  if (night.ended) {
    // A tablet has the next night under its scene bar.
    if (!phone) return null;
    return (
      <Button className={STEP} look={guest ? 'plain' : 'primary'} onClick={() => showDrawer('room')}>
        {guest ? 'Night ended' : 'Next night'}
      </Button>
    );
  }
  return (
    <>
      {fighting && !onBoard && (
        <Button className={STEP} look="primary" onClick={COMMANDS.nextFighter.run}>
          Next fighter
        </Button>
      )}
      <Button repeats className={STEP} onClick={COMMANDS.nextTurn.run}>
        Next turn
      </Button>
    </>
  );
}

/** What a thumb can reach from any panel, on a phone or a tablet. */
export function Dock({ current }: { current: Panel }) {
  const refusal = useSkein((skein) => skein.refusal);
  const [whole, setWhole] = useState(false);
  return (
    <>
      {refusal && (
        <div className="flex items-center justify-between border-b bg-card pl-3">
          <Refusal>{refusal}</Refusal>
          <Button look="quiet" icon={X} aria-label="Dismiss the refusal" onClick={() => showRefusal(undefined)} />
        </div>
      )}
      <div className="items-end sm:flex">
        <div className="flex min-w-0 grow items-end gap-1.5 px-2 pt-1 sm:pb-1">
          <UndoButton />
          <NoteBox />
          {/* A tap shows the rest of a long line. A screen reader is given all of it anyway. */}
          <div
            className="flex min-h-11 min-w-0 flex-1 items-center px-0.5 leading-5"
            onPointerUp={() => setWhole(!whole)}
          >
            <LastRecorded className={whole ? 'line-clamp-10' : 'line-clamp-2'} />
          </div>
          <Steps onBoard={current === board} />
        </div>
        <BottomBar current={current} />
      </div>
    </>
  );
}

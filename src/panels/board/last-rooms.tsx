import { DoorOpen } from 'lucide-react';
import { useMemo } from 'react';
import { listed } from '@/basics/words';
import { lastRooms, reopenRooms } from '@/chronicle/time/last-rooms';
import { recordEntry } from '@/store/actions';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';

export function LastRooms() {
  const journal = useSkein((skein) => skein.journal);
  const rooms = useMemo(() => lastRooms(journal), [journal]);
  if (rooms.length === 0) return null;
  return (
    <div className="card flex flex-wrap items-center justify-between gap-2 py-2">
      <p className="min-w-0">Last night was played in {listed(rooms, 8)}.</p>
      <Button look="primary" icon={DoorOpen} onClick={() => void recordEntry(reopenRooms, { rooms })}>
        Open last night’s rooms
      </Button>
    </div>
  );
}

import { useState } from 'react';
import { Button } from '@/ui/controls/button';
import { Popover } from '@/ui/controls/popover';
import { SamePerson } from '@/ui/play/same-person';

export function SamePersonButton({ one, other }: { one: string; other: string }) {
  // A new key closes the popover.
  const [times, setTimes] = useState(0);
  return (
    <Popover key={`${one} ${other} ${times}`} label="Same person" opener={<Button>Same person</Button>}>
      <div className="max-h-[70vh] w-md max-w-[80vw] overflow-y-auto p-1">
        <SamePerson {...{ one, other }} onDone={() => setTimes(times + 1)} />
      </div>
    </Popover>
  );
}

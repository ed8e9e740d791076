import { Hourglass } from 'lucide-react';
import { useEffect, useRef, useState, type MouseEvent } from 'react';
import { capitalised } from '@/basics/words';
import { paradoxesInForce } from '@/rule-sets/paradox/record/agenda';
import { PARADOX_TYPES, successesFor } from '@/rule-sets/paradox/rules/paradox';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Tabs } from '@/ui/controls/tabs';
import { Page } from '@/ui/page/layout';
import { Anomaly } from './anomaly';
import { Bedlam } from './bedlam';
import { Branding } from './branding';
import { useCast } from './cast';
import { Havoc } from './havoc';
import { InForce } from './in-force';
import { Manifestation } from './manifestation';

const VIEWS = { havoc: Havoc, bedlam: Bedlam, anomaly: Anomaly, branding: Branding, manifestation: Manifestation };
const TYPES = Object.fromEntries(
  PARADOX_TYPES.map((value) => [
    value,
    <>
      <span className="text-thread" title="Successes on the Paradox test">
        {successesFor(value)}
      </span>{' '}
      {capitalised(value)}
    </>,
  ]),
);

export function Paradox() {
  const cast = useCast();
  const count = paradoxesInForce(useChronicle()).length;
  const View = VIEWS[cast.type];
  const page = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const [picks, setPicks] = useState(0);
  // After a click on a type or a mage, the dots can be typed with no click of their own.
  useEffect(() => {
    const dots = picks > 0 ? page.current?.querySelector<HTMLInputElement>('input.dots') : undefined;
    dots?.focus();
    dots?.select();
  }, [picks]);
  function picked({ target, nativeEvent }: MouseEvent) {
    // A key must leave the focus where it is, and a finger should not raise a keyboard.
    const byMouse = nativeEvent instanceof PointerEvent && nativeEvent.pointerType === 'mouse';
    if (byMouse && target instanceof Element && target.closest('.leads-to-dots :is(button, [type=radio])'))
      setPicks(picks + 1);
  }

  return (
    <div ref={page} onClick={picked}>
      <Page
        title="Paradox"
        actions={
          <>
            <Tabs
              label="Type, by successes"
              className="leads-to-dots"
              tabs={TYPES}
              value={cast.type}
              onChange={cast.setType}
            />
            <Button icon={Hourglass} className="px-2" onClick={() => list.current?.focus()}>
              {count} in force
            </Button>
          </>
        }
      >
        <View cast={cast} />
        <div ref={list} tabIndex={-1} className="rounded-xl">
          <InForce />
        </div>
      </Page>
    </div>
  );
}

import { Hourglass } from 'lucide-react';
import { useRef, type ComponentType, type KeyboardEvent } from 'react';
import { capitalised } from '@/basics/words';
import { pressNumber } from '@/rule-sets/awakening/panel/number-buttons';
import { paradoxesInForce } from '@/rule-sets/paradox/record/agenda';
import { PARADOX_TYPES, successesFor, type ParadoxType } from '@/rule-sets/paradox/rules/paradox';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { digitOf, isTextBox } from '@/ui/controls/keys';
import { Tabs } from '@/ui/controls/tabs';
import { Page } from '@/ui/page/layout';
import { useAnomaly } from './anomaly';
import { useBedlam } from './bedlam';
import { useBranding } from './branding';
import { useCast, type OwnCast } from './cast';
import { useHavoc } from './havoc';
import { InForce } from './in-force';
import { useManifestation } from './manifestation';
import { Sheet } from './sheet';

const VIEWS: Record<ParadoxType, ComponentType<{ cast: OwnCast }>> = {
  havoc: function Havoc({ cast }) {
    return <Sheet cast={cast} own={useHavoc(cast)} />;
  },
  bedlam: function Bedlam({ cast }) {
    return <Sheet cast={cast} own={useBedlam(cast)} />;
  },
  anomaly: function Anomaly({ cast }) {
    return <Sheet cast={cast} own={useAnomaly(cast)} />;
  },
  branding: function Branding({ cast }) {
    return <Sheet cast={cast} own={useBranding(cast)} />;
  },
  manifestation: function Manifestation({ cast }) {
    return <Sheet cast={cast} own={useManifestation(cast)} />;
  },
};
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
  const list = useRef<HTMLDivElement>(null);

  // After a click on a type or a mage, the dots can be typed with no click of their own.
  function onKeyDown(press: KeyboardEvent) {
    if (!isTextBox(press.target)) pressNumber(press.currentTarget, digitOf(press));
  }

  return (
    <div tabIndex={-1} className="outline-none" onKeyDown={onKeyDown}>
      <Page
        title="Paradox"
        actions={
          <>
            <Tabs
              label="Type, by successes"
              tabs={TYPES}
              value={cast.type}
              onChange={cast.setType}
              className="compact:order-1 compact:w-full compact:[&_legend]:not-sr-only compact:[&_legend]:text-soft"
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

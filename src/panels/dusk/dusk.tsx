import { openRituals, progressOf, ritualRoute } from '@/chronicle/dusk/rituals';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/button';
import { Page } from '@/ui/layout';
import { goTo, useRoute } from '@/ui/route';
import { useShowMore } from '@/ui/show-more';
import { Bench } from './bench';
import { Charts } from './charts';
import { Pools } from './pools';

const VIEWS = [
  { value: 'cast', label: 'Cast' },
  { value: 'pools', label: 'Pools and backlash' },
  { value: 'charts', label: 'Charts' },
];

export function Dusk() {
  const state = useChronicle();
  const { parameters } = useRoute();
  const ritual = openRituals(state).find(({ id }) => id === parameters.get('ritual'));
  const view = VIEWS.find(({ value }) => value === parameters.get('view'))?.value ?? 'cast';
  const [rituals, more] = useShowMore(openRituals(state), 6);
  return (
    <Page
      title="Dusk"
      actions={
        <>
          {rituals.map((each) => (
            <Button
              key={each.id}
              className="max-w-64 rounded-full"
              title={each.name}
              aria-pressed={each === ritual}
              onClick={() => goTo(ritualRoute(each.id))}
            >
              <span className="truncate">{state.people[each.mage]?.name}’s ritual</span>{' '}
              <span className="text-soft tabular-nums">
                {progressOf(each).stored}/{each.required}
              </span>
            </Button>
          ))}
          {more}
          {VIEWS.map(({ value, label }) => (
            <Button key={value} aria-pressed={!ritual && value === view} onClick={() => goTo('dusk', { view: value })}>
              {label}
            </Button>
          ))}
        </>
      }
    >
      {view === 'cast' && <Bench ritual={ritual} />}
      {view === 'pools' && <Pools />}
      {view === 'charts' && <Charts />}
    </Page>
  );
}

export function RitualControls({ item: { id } }: { item: { id: string } }) {
  return <Button onClick={() => goTo(ritualRoute(id))}>Open the ritual</Button>;
}

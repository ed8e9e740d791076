import * as v from 'valibot';
import { counted } from '@/basics/words';
import { setsInUse } from '@/chronicle/engine';
import { roster } from '@/chronicle/people/people';
import { isCounted, levelOf, poolsOf } from '@/chronicle/pools/pool';
import type { Refill } from '@/chronicle/pools/refill';
import { WOUNDS } from '@/chronicle/pools/wounds';
import { useDraft } from '@/store/drafts';
import { useChronicle, useEngine } from '@/store/store';
import { Segmented, Tick, toggled } from '@/ui/controls/choices';
import { useShowMore } from '@/ui/controls/show-more';

const choicesSchema = v.object({ ticks: v.record(v.string(), v.boolean()), people: v.optional(v.array(v.string())) });
const USUAL: v.InferOutput<typeof choicesSchema> = { ticks: {} };
const FOR = [
  { value: 'everyone', label: 'Everyone' },
  { value: 'ticked', label: 'Those ticked' },
] as const;

/** What the next night gives back. Only what somebody is short of is offered. */
export function useRefills() {
  const state = useChronicle();
  const pools = poolsOf(setsInUse(useEngine(), state)).filter((pool) => isCounted(state, pool));
  const [choices, setChoices] = useDraft('next-night/refills', choicesSchema, USUAL);
  const people = roster(state);
  const offers = [
    ...pools.map((pool) => ({
      id: pool.id,
      words: `Refill ${pool.label}`,
      usual: pool.refillsNightly === true,
      short: people.filter(({ id }) => {
        const level = levelOf(state, id, pool);
        return level !== undefined && level.left < (level.full ?? 0);
      }),
    })),
    ...WOUNDS.toReversed().map((wound) => ({
      id: wound,
      words: `Heal ${wound}`,
      usual: wound === 'bashing',
      short: people.filter(({ id }) => state.sets.wounds[id]?.[wound]),
    })),
  ]
    .filter(({ short }) => short.length > 0)
    .map((offer) => ({ ...offer, ticked: choices.ticks[offer.id] ?? offer.usual }));
  const ticked = offers.filter((offer) => offer.ticked);
  const isTicked = (id: string) => ticked.some((offer) => offer.id === id);
  const short = new Set(ticked.flatMap((offer) => offer.short));
  const gaining = people.filter((person) => short.has(person));
  const refill: Refill | undefined =
    ticked.length === 0
      ? undefined
      : {
          pools: pools.map(({ id }) => id).filter(isTicked),
          wounds: WOUNDS.filter(isTicked),
          people: choices.people?.filter((id) => gaining.some((person) => person.id === id)),
        };
  return { offers, gaining, choices, setChoices, refill };
}

export function NightRefills({ refills }: { refills: ReturnType<typeof useRefills> }) {
  const { offers, gaining, choices, setChoices } = refills;
  const { ticks, people } = choices;
  const [shown, more] = useShowMore(gaining, 30);
  if (offers.length === 0) return null;
  return (
    <div role="group" aria-label="Refills" className="col-span-full flex flex-col gap-1 border-t pt-2">
      <div className="flex flex-wrap items-center gap-x-5">
        {offers.map(({ id, words, short, ticked }) => (
          <Tick key={id} checked={ticked} onChange={(on) => setChoices({ people, ticks: { ...ticks, [id]: on } })}>
            {words} <span className="text-soft">({counted(short.length, 'person', 'people')})</span>
          </Tick>
        ))}
        <Segmented
          label="Refill for"
          hideLabel
          options={FOR}
          value={people ? 'ticked' : 'everyone'}
          onChange={(whom) => setChoices({ ticks, people: whom === 'ticked' ? [] : undefined })}
        />
      </div>
      {people && (
        <div className="flex flex-wrap gap-x-5">
          {shown.map(({ id, name }) => (
            <Tick
              key={id}
              checked={people.includes(id)}
              onChange={() => setChoices({ ticks, people: toggled(people, id) })}
            >
              {name}
            </Tick>
          ))}
          {more}
        </div>
      )}
    </div>
  );
}

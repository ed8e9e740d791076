import { endEffect } from '@/chronicle/core/effect-entries';
import { sorceryIn } from '@/chronicle/sorcery/entries';
import { bearerOf } from '@/chronicle/state';
import { record } from '@/store/actions';
import { useAgenda, useChronicle } from '@/store/store';
import { Button } from '@/ui/button';
import { Card } from '@/ui/layout';
import { RunningRow } from '@/ui/running-row';
import { useShowMore } from '@/ui/show-more';

/** The spells that are running, and the backlash that nobody has cleared. */
export function InPlay() {
  const state = useChronicle();
  const { running } = useAgenda();
  const ofKind = (kind: ReturnType<typeof sorceryIn>) =>
    running.filter(({ id }) => state.effects[id] && sorceryIn(state.effects[id]) === kind).toReversed();
  const [spells, moreSpells] = useShowMore(ofKind('spell'), 8);
  const [marks, moreMarks] = useShowMore(ofKind('mark'), 8);
  return (
    <div className="split @3xl:grid-cols-[5fr_7fr]">
      <Card title="Spells running">
        {spells.length === 0 && <p className="text-soft">A cast that works starts its timer here.</p>}
        <ul className="-mx-2 empty:hidden">
          {spells.map((spell) => (
            <RunningRow key={spell.id} running={spell} bearerName={bearerOf(state, spell.bearer)?.name} />
          ))}
        </ul>
        {moreSpells}
      </Card>
      <Card title="Lasting backlash">
        {marks.length === 0 && <p className="text-soft">Nobody has Fatigue, a wound or a transformation.</p>}
        <ul className="flex flex-col gap-2 empty:hidden">
          {marks.map(({ id, bearer, label, note }) => {
            const title = `${bearerOf(state, bearer)?.name}: ${label}`;
            return (
              <li key={id} className="flex items-center justify-between gap-2">
                <p className="min-w-0">
                  {title} <span className="block text-soft">{note}</span>
                </p>
                <Button aria-label={`Clear ${title}`} onClick={() => void record(endEffect, { effect: id })}>
                  Clear
                </Button>
              </li>
            );
          })}
        </ul>
        {moreMarks}
      </Card>
    </div>
  );
}

import { Shuffle } from 'lucide-react';
import { clockFace } from '@/chronicle/calendar';
import { drawForAll, oldestOwed } from '@/chronicle/unraveling/draw';
import { endSpell, enterResults, setStage } from '@/chronicle/unraveling/entries';
import { spellMoment, standingOf, type WatchedSpell } from '@/chronicle/unraveling/spells';
import { resolveAndComposure } from '@/chronicle/unraveling/traits';
import { unravelTotal } from '@/rules/awakening/unraveling';
import { counted, listed } from '@/rules/words';
import { record } from '@/store/actions';
import { dice } from '@/store/dice';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/button';
import { Countdown } from '@/ui/clocks';
import { Card } from '@/ui/layout';
import { Receipt } from '@/ui/receipt';
import { FrayingThread } from './fraying-thread';
import { Watchers } from './watchers';

export function SpellCard({ spell }: { spell: WatchedSpell }) {
  const state = useChronicle();
  const standing = standingOf(state, spell);
  const { total, unravelledAt, predictedEnd } = standing;
  const { id, name, progress } = spell;
  const { potency, offstage } = progress;
  const owing = oldestOwed(state, spell).flatMap(({ sleeper }) => state.people[sleeper] ?? []);
  const noPool = owing.filter((person) => resolveAndComposure(person) === undefined).map((person) => person.name);
  const about = [
    state.people[spell.caster ?? '']?.name,
    state.scenes[spell.scene]?.name,
    offstage ? 'offstage' : 'onstage',
  ];
  const face = (time: number) => clockFace(state, spellMoment(spell, time).at);

  return (
    <Card
      title={name}
      actions={
        unravelledAt === null && (
          <>
            <Button
              icon={Shuffle}
              disabled={owing.length === noPool.length}
              onClick={() => void record(enterResults, (now) => ({ results: drawForAll(now, id, dice) }))}
            >
              Draw for all
            </Button>
            <Button onClick={() => void record(setStage, { spell: id, offstage: !offstage })}>
              {offstage ? 'Bring onstage' : 'Send offstage'}
            </Button>
            <Button look="danger" onClick={() => void record(endSpell, { spell: id })}>
              End spell
            </Button>
          </>
        )
      }
    >
      <p className="-mt-3 text-soft">{about.filter(Boolean).join(' · ')}</p>
      <div className="flex items-center gap-4">
        <div className="min-w-0 grow">
          <FrayingThread total={total} potency={potency} />
        </div>
        <p className="shrink-0 text-right">
          <span className="block text-xl">
            <span className="font-serif text-3xl">{total}</span> against Potency {potency}
          </span>
          {unravelledAt === null ? (
            <span className="text-soft">
              {counted(potency + 1 - total, 'more success unravels', 'more successes unravel')} it
            </span>
          ) : (
            <span className="font-semibold text-amber">Unravelled at {face(unravelledAt)}</span>
          )}
        </p>
      </div>
      {progress.total !== unravelTotal.standard && (
        <Receipt receipt={{ notes: ['The best Sleeper’s total counts.'], rulings: [unravelTotal.id] }} />
      )}
      {predictedEnd !== null && (
        <p className="rounded-lg bg-raised px-3 py-1.5">
          Offstage, each test scores 1. It will unravel at <strong>{face(predictedEnd)}</strong>, in{' '}
          <Countdown to={spellMoment(spell, predictedEnd)} />.
        </p>
      )}
      {noPool.length > 0 && (
        <p className="text-soft">To draw for {listed(noPool, 4)}, fill in Resolve and Composure.</p>
      )}
      {unravelledAt === null && <Watchers spell={spell} standing={standing} />}
    </Card>
  );
}

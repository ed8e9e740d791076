import { counted } from '@/basics/words';
import { clockFace } from '@/chronicle/time/calendar';
import { endSpell, setStage } from '@/rule-sets/unraveling/record/entries';
import { spellMoment, standingOf, type WatchedSpell } from '@/rule-sets/unraveling/record/spells';
import { unravelTotal } from '@/rule-sets/unraveling/rules/unraveling';
import { recordEntry } from '@/store/actions';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Receipt } from '@/ui/forms/receipt';
import { Card } from '@/ui/page/layout';
import { Countdown } from '@/ui/play/clocks';
import { PersonLink } from '@/ui/play/person-link';
import { DrawForAll, NoPool } from './draw-for-all';
import { FrayingThread } from './fraying-thread';
import { Witnesses } from './witnesses';

export function SpellCard({ spell }: { spell: WatchedSpell }) {
  const state = useChronicle();
  const standing = standingOf(state, spell);
  const { total, unravelledAt, predictedEnd } = standing;
  const { id, name, progress } = spell;
  const { potency, offstage } = progress;
  const face = (time: number) => clockFace(state, spellMoment(spell, time).at);

  return (
    <Card
      title={name}
      actions={
        unravelledAt === null && (
          <div className="flex flex-wrap gap-2 @max-xl:w-full @max-xl:gap-1 @max-xl:*:grow @max-xl:*:px-1.5 @max-sm:[&_svg]:hidden">
            <DrawForAll spell={spell} />
            <Button onClick={() => void recordEntry(setStage, { spell: id, offstage: !offstage })}>
              {offstage ? 'Bring onstage' : 'Send offstage'}
            </Button>
            <Button look="danger" onClick={() => void recordEntry(endSpell, { spell: id })}>
              End spell
            </Button>
          </div>
        )
      }
    >
      <p className="-mt-3 text-soft @max-xl:-mt-1">
        {state.people[spell.caster ?? ''] && (
          <>
            <PersonLink person={spell.caster} /> ·{' '}
          </>
        )}
        <span>
          {state.scenes[spell.scene]?.name} · {offstage ? 'offstage' : 'onstage'}
        </span>
      </p>
      <div className="flex items-center gap-x-4 @max-xl:flex-col @max-xl:items-stretch">
        <div className="min-w-0 grow">
          <FrayingThread total={total} potency={potency} />
        </div>
        <p className="shrink-0 text-right @max-xl:text-center">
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
      <NoPool spell={spell} />
      {unravelledAt === null && <Witnesses spell={spell} standing={standing} />}
    </Card>
  );
}

import { Check, Equal, Hand, HandFist, Scissors, X } from 'lucide-react';
import { capitalised } from '@/basics/words';
import { HANDS, throwAgainst, THROWS } from '@/rule-sets/challenges/rules/test';
import { dice } from '@/store/dice';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { nameOrStandIn } from '@/ui/forms/field-text';
import type { Test } from './use-test';

const THROW_ICONS = { win: Check, tie: Equal, lose: X };
const HAND_ICONS = { rock: HandFist, paper: Hand, scissors: Scissors };

function Side({ name, total, ahead }: { name: string; total?: number; ahead: boolean }) {
  return (
    <p className="min-w-0">
      <span className={`block font-serif text-3xl leading-8 ${ahead ? 'text-thread' : ''}`}>{total ?? '?'}</span>{' '}
      <span className="block truncate text-soft">{name}</span>
    </p>
  );
}

/** How a test stands, in a few words. */
export function gistOf({ stands, outcome }: Test): string | undefined {
  const totals = stands && `${stands.total} against ${stands.opposing}`;
  return totals && (outcome ? `${capitalised(outcome)}: ${totals}` : `${totals}. Enter the throw`);
}

/** The two totals, who wins a tie, the throw, and what comes of it. */
export function Throw({ test }: { test: Test }) {
  const state = useChronicle();
  const { stands, thrown, outcome, retest, loser, inputs } = test;
  const { resisted, bid = 'mental' } = inputs;
  const last = thrown?.last;
  const mage = nameOrStandIn(state, inputs.mage) ?? 'The mage';
  const other = resisted ? (nameOrStandIn(state, inputs.target) ?? 'The target') : 'Opposing';
  const ties = {
    cast: `${mage} wins a tie`,
    failed: `${mage} loses a tie`,
    'throw again': 'A tie is thrown again',
  };

  return (
    <>
      <div role="group" aria-label="Totals" className="grid grid-cols-3 items-center gap-2 text-center">
        <Side name={mage} total={stands?.total} ahead={stands?.onTie === 'cast'} />
        <p className={`line-clamp-3 ${stands ? 'font-semibold' : 'text-soft'}`}>
          {stands ? ties[stands.onTie] : `Give Arete${resisted ? ', Traits' : ''} and Spheres`}
        </p>
        <Side name={other} total={stands?.opposing} ahead={stands?.onTie === 'failed'} />
      </div>
      <div
        role="group"
        aria-label="The mage’s throw"
        // On a phone it waits just above the foot, so that a cast that is repeated needs no scrolling.
        className={`grid grid-cols-3 gap-2 ${stands ? 'bottom-[var(--foot-height,3.5rem)] z-10 @max-2xl:sticky @max-2xl:border-t @max-2xl:bg-rail @max-2xl:-mx-3 @max-2xl:px-3 @max-2xl:py-1.5' : ''}`}
      >
        {THROWS.map((result) => (
          <Button
            key={result}
            icon={THROW_ICONS[result]}
            className="min-h-14 border-edge font-serif text-2xl aria-pressed:border-2 aria-pressed:border-thread"
            disabled={!stands}
            aria-pressed={last?.result === result}
            onClick={() => test.enter({ result })}
          >
            {capitalised(result)}
          </Button>
        ))}
      </div>
      <div role="group" aria-label="Skein throws against" className="flex items-center gap-1">
        <span className="mr-auto text-soft">
          {last?.hands ? capitalised(last.hands.join(' against Skein’s ')) : 'Or Skein throws. The mage shows:'}
        </span>
        {HANDS.map((hand) => (
          <Button
            key={hand}
            icon={HAND_ICONS[hand]}
            className="min-h-8 px-2"
            aria-label={capitalised(hand)}
            title={capitalised(hand)}
            disabled={!stands}
            onClick={() => test.enter(throwAgainst(hand, dice))}
          />
        ))}
      </div>
      <div aria-live="polite" className="flex flex-col gap-2 empty:hidden">
        {thrown?.outcome === 'throw again' && <p className="font-serif text-xl text-amber">Dead even. Throw again.</p>}
        {retest && !last && (
          <p className="text-amber">
            {retest === 'overbid' && `${mage} spends an Ability. `}Throw the retest: failing it is a botch.
          </p>
        )}
        {outcome && (
          <div className="field-row touch:flex-wrap">
            <Field {...test.results.field('outcome')} segmented hideLabel className="shrink-0" />
            {loser && (
              <p className="min-w-0 self-center leading-5">
                {`${loser === 'mage' ? mage : other} loses a ${capitalised(bid)} Trait`}
              </p>
            )}
          </div>
        )}
      </div>
      {(test.mayRetest || retest) && (
        <div className="flex flex-wrap items-center gap-2">
          {test.mayOverbid && <Button onClick={() => test.beginRetest('overbid')}>Overbid with an Ability</Button>}
          {retest ? (
            <Button look="quiet" onClick={() => test.dropRetest()}>
              Take back the retest
            </Button>
          ) : (
            <Button onClick={() => test.beginRetest('allowed')}>Allow a retest</Button>
          )}
          {stands?.outbids === false && !retest && (
            <span className="text-soft">Overbid needs a total of {2 * stands.opposing}</span>
          )}
        </div>
      )}
    </>
  );
}

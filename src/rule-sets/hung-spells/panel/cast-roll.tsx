import { SkipForward } from 'lucide-react';
import { secondsInWords } from '@/basics/duration';
import { successesInWords } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { isLive, secondsUntil } from '@/chronicle/time/clock';
import { skip } from '@/chronicle/time/time-entries';
import { DiceRoll } from '@/rule-sets/ascension/panel/dice-roll';
import { StoppedClock } from '@/rule-sets/ascension/panel/stopped-clock';
import { useGivenRoll } from '@/rule-sets/ascension/panel/use-dice-roll';
import { abandonSpell, castSpell } from '@/rule-sets/hung-spells/record/casting-entries';
import {
  castingResults,
  castingTerms,
  resolveCasting,
  type Preparing,
} from '@/rule-sets/hung-spells/record/resolve-casting';
import { recordEntry, runAction } from '@/store/actions';
import { clearDrafts } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { Foot } from '@/ui/forms/foot';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';
import { Figures } from '@/ui/page/figures';
import { Warnings } from '@/ui/page/layout';
import { Countdown } from '@/ui/play/clocks';
import { Consequences } from '@/ui/pools/consequences';
import { useConsequences } from '@/ui/pools/use-consequences';

const NO_FIELDS = {};

/** The wait, and then the roll that arms a spell or loses it. */
export function CastRoll({ spell }: { spell: Preparing }) {
  const state = useChronicle();
  const key = `hanging/cast/${spell.id}`;
  const form = useForm(key, NO_FIELDS);
  const terms = castingTerms(spell);
  const roll = useGivenRoll(`${key}/roll`).against(terms);
  const calls = useOverrides(`${key}/results`, castingResults);
  const shown = resolveCasting({ spell, roll: roll.rolled }, calls.typed, state);
  const results = calls.over(shown.computed);
  const costs = useConsequences(`${key}/consequences`, shown.consequences);
  const { ready, wait, cutShort, stored } = shown;
  const standstill = wait > 0 && !isLive(state, ready.scene);

  function action(failsAsRushed = false) {
    const { data } = resolveCasting({ spell, roll: roll.demand(), failsAsRushed }, calls.typed, state);
    const settled = failsAsRushed || results.ready() ? costs.onto(data) : undefined;
    return settled && actionOf(castSpell, settled);
  }
  async function letItFail() {
    const failure = action(true);
    if (failure && (await runAction(failure))) clearDrafts(key);
  }

  return (
    <Form
      form={form}
      label="Roll to hang it"
      className="card flex flex-col gap-2"
      action={() => action()}
      onRecorded={() => clearDrafts(key)}
    >
      <div className="flex items-center gap-2">
        <p className="mr-auto text-soft">Its costs are paid already.</p>
        <Button look="danger" className="shrink-0" onClick={() => void recordEntry(abandonSpell, { spell: spell.id })}>
          Break it off
        </Button>
      </div>
      <Figures
        of={{
          ...(wait > 0 ? { 'Ready in': <Countdown to={ready} /> } : { Ready: 'Now' }),
          Dice: terms.pool,
          Difficulty: terms.difficulty,
        }}
      />
      {standstill && (
        <div className="flex items-center justify-between gap-2 phone:flex-col phone:items-stretch">
          <StoppedClock person={spell.caster ?? ''} />
          <Button
            icon={SkipForward}
            className="shrink-0"
            title={`Skips ${secondsInWords(wait)} in ${state.scenes[ready.scene]?.name}`}
            onClick={() =>
              void recordEntry(skip, (now) => ({ scene: ready.scene, seconds: Math.max(0, secondsUntil(now, ready)) }))
            }
          >
            Skip to the roll
          </Button>
        </div>
      )}
      <DiceRoll roll={roll} hideReceipt />
      {stored > 0 && <Field {...results.field('life')} />}
      <Receipt receipt={shown.receipt} />
      <Foot
        gist={roll.rolled && `${successesInWords(stored)} stored`}
        broken={[...shown.warnings, roll.warning, ...costs.warnings]}
        above={
          <>
            {roll.rolled && <Consequences of={costs} />}
            <Warnings of={shown.warnings} />
          </>
        }
        beside={
          cutShort && (
            <Button look="danger" onClick={() => void letItFail()}>
              It fails
            </Button>
          )
        }
      >
        {roll.rolled && stored === 0 ? 'Record the failure' : 'Arm it'}
      </Foot>
    </Form>
  );
}

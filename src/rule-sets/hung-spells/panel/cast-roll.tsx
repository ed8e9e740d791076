import { joinReceipts } from '@/basics/receipt';
import { actionOf } from '@/chronicle/log/write';
import { momentOf, secondsUntil } from '@/chronicle/time/clock';
import { DiceRoll, useDiceRoll } from '@/rule-sets/ascension/panel/dice-roll';
import { ParadoxFlags } from '@/rule-sets/ascension/panel/paradox-flags';
import { abandonSpell, castSpell } from '@/rule-sets/hung-spells/record/casting-entries';
import { storedFields } from '@/rule-sets/hung-spells/record/fields';
import { preparerOf, type HungSpell } from '@/rule-sets/hung-spells/record/spell';
import { lifeOf, lifeRulings, planSpell, triggerSpheresOf } from '@/rule-sets/hung-spells/rules/plan';
import { recordEntry } from '@/store/actions';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { Submit } from '@/ui/forms/submit';
import { useResults } from '@/ui/forms/use-overrides';
import { Figures } from '@/ui/page/figures';
import { Countdown } from '@/ui/play/clocks';
import { type OfSpell } from './parts';

const fields = { paradox: storedFields.paradox, life: storedFields.life };

/** The wait, and then the roll that arms a spell or loses it. */
export function CastRoll({ spell, preparation }: OfSpell & Required<Pick<HungSpell, 'preparation'>>) {
  const state = useChronicle();
  const { id, difficulty, spheres, vulgar, triggers } = spell;
  const { dice, willpower, quintessence } = preparation;
  const ready = momentOf(state, preparerOf(state, spell), preparation.ready);
  const early = secondsUntil(state, ready) > 0;
  const roll = useDiceRoll(`hanging/cast/${id}`, { pool: dice, difficulty, willpower });
  const { successes = 0, botch } = roll.rolled ?? {};
  const rushed = successes > 0 && (early || preparation.rushed);
  const plan = planSpell({ spheres, vulgar, triggerSpheres: triggerSpheresOf(triggers) }, state.rulings);
  const defaults = { paradox: botch ? plan.botchParadox : plan.paradox, life: lifeOf(successes, state.rulings) };
  const form = useResults(`hanging/outcome/${id}`, fields, defaults);
  const own = joinReceipts({
    overrides: form.overrides,
    rulings: successes > 0 ? lifeRulings(successes, state.rulings) : [],
  });
  const receipt = joinReceipts(roll.receipt ?? {}, own);
  // It was rolled, so unlike one that is broken off it still brings its Paradox.
  const failure = { ...defaults, ...form.values, roll: { ...roll.rolled, successes: 0, botch: false } };

  return (
    <Form
      form={form}
      label="Roll to hang it"
      className="card flex flex-col gap-3"
      action={(values) => {
        const rolled = roll.demand();
        return rolled && actionOf(castSpell, { spell: id, roll: rolled, ...values, receipt });
      }}
      onRecorded={() => roll.reset()}
    >
      <Figures
        of={{
          [early ? 'Ready in' : 'Ready']: early ? <Countdown to={ready} /> : 'Now',
          Dice: dice,
          Difficulty: difficulty,
        }}
      />
      <p className="text-soft">
        {1 + Number(willpower)} Willpower and {quintessence} Quintessence are spent already.
      </p>
      <DiceRoll roll={roll} />
      {roll.rolled && (
        <div className="field-row">
          <Field {...form.field('paradox')} />
          {successes > 0 && <Field {...form.field('life')} className="grow" />}
        </div>
      )}
      {roll.rolled && <ParadoxFlags caster={spell.caster} gain={form.values.paradox} />}
      <Receipt receipt={own} />
      <Submit
        beside={
          <Button
            look="danger"
            onClick={() =>
              void (rushed
                ? recordEntry(castSpell, { spell: id, ...failure })
                : recordEntry(abandonSpell, { spell: id }))
            }
          >
            {rushed ? 'It fails' : 'Break it off'}
          </Button>
        }
        warned={roll.warning}
        warnings={rushed ? ['The preparation was cut short, so by the rules it fails.'] : []}
      >
        {roll.rolled && successes === 0 ? 'Record the failure' : 'Arm it'}
      </Submit>
    </Form>
  );
}

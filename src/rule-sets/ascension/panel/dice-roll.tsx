import { Check, Minus, TriangleAlert, X } from 'lucide-react';
import { listed, plainDigits, successesInWords } from '@/basics/words';
import { rollDice, type Mark } from '@/rule-sets/ascension/rules/d10';
import { dice as random } from '@/store/dice';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { Receipt } from '@/ui/forms/receipt';
import { Warning } from '@/ui/page/layout';
import { useCompact } from '@/ui/page/screen';
import { FacePad } from './face-pad';
import type { DiceRollState } from './use-dice-roll';

const MARKS = {
  hit: { icon: Check, look: 'bg-thread text-on-thread', words: 'hit' },
  miss: { icon: Minus, look: 'bg-raised text-soft', words: 'miss' },
  cancelled: { icon: X, look: 'bg-chosen text-ink line-through', words: 'cancelled' },
  one: { icon: TriangleAlert, look: 'bg-bad text-page', words: 'cancels a hit' },
};

/** Dice drawn with their marks. */
function DiceFaces({ dice, marks }: { dice: readonly number[]; marks: readonly Mark[] }) {
  const faces = marks.map((mark, index) => ({ ...MARKS[mark], die: dice[index] }));
  return (
    <div
      role="img"
      aria-label={faces.map(({ die, words }) => `${die} ${words}`).join(', ')}
      className="flex flex-wrap gap-1"
    >
      {faces.map(({ icon: Icon, look, die, words }, index) => (
        <span
          key={index}
          title={words}
          className={`flex size-11 flex-col items-center justify-center text-lg leading-none font-semibold [clip-path:polygon(50%_0,100%_36%,100%_64%,50%_100%,0_64%,0_36%)] ${look}`}
        >
          {die}
          <Icon className="size-3" />
        </span>
      ))}
    </div>
  );
}

interface Props {
  roll: DiceRollState;
  /** Whose roll it is, where a form has several: "Soak" gives "Soak dice" and "Soak successes". */
  name?: string;
  /** For a caller that shows `roll.receipt` within its own. */
  hideReceipt?: boolean;
}

/** The faces, or a bare count of successes, or a botch. "Roll for me" fills in the faces. */
export function DiceRoll({ roll, name, hideReceipt }: Props) {
  const { form, result, terms, marks, receipt, warning, asked, rolled } = roll;
  const { pool, plain, willpower, threshold } = terms;
  const { dice } = form.values;
  const compact = useCompact();
  const [faces, count, botch] = [form.field('dice'), result.field('successes'), result.field('botch')];
  const setFaces = (text: string) => {
    faces.onText(text);
    result.reset();
  };
  const digits = plainDigits(faces.text);
  const lone = dice?.length === 1 && /^\d+$/.test(digits) && pool !== 1 ? Number(digits) : undefined;
  const asCount = (successes: number) => ({
    words: `I meant ${successesInWords(successes)}`,
    take() {
      setFaces('');
      result.set({ successes });
    },
  });
  const allowedFor = [...(willpower ? ['Willpower'] : []), ...(threshold ? ['the threshold'] : [])];
  const lacking = asked && !rolled && count.text === '' ? 'Give the dice, or the successes.' : undefined;

  return (
    <div className="flex flex-col gap-2">
      <div className="flex flex-wrap items-start gap-2">
        <Field
          {...faces}
          label={name && `${name} dice`}
          className="flex-1 basis-52 compact:basis-full"
          placeholder="8 7 1"
          several
          error={faces.error ?? lacking}
          insist
          onText={setFaces}
          suggestion={lone === undefined ? undefined : asCount(lone)}
          beside={
            <Button
              className="shrink-0 px-2"
              aria-label={name && `Roll for me: ${name}`}
              disabled={!pool}
              onClick={() => setFaces(rollDice(pool ?? 0, random).join(' '))}
            >
              Roll for me
            </Button>
          }
        />
        {compact && <FacePad name={name} text={faces.text} onText={setFaces} />}
        <Field
          {...count}
          label="Successes"
          input={{ 'aria-label': name && `${name} successes` }}
          className={count.error && count.text ? '' : 'w-20'}
        />
        {!plain && (
          <Button
            className="below-labels px-2 touch:px-4"
            aria-label={name && `Botch: ${name}`}
            aria-pressed={botch.text !== ''}
            onClick={() => botch.onText(botch.text ? '' : 'yes')}
          >
            Botch
          </Button>
        )}
      </div>
      {!dice && count.text !== '' && allowedFor.length > 0 && (
        <p className="text-soft">A typed count is final: allow for {listed(allowedFor)} yourself.</p>
      )}
      {dice && marks && (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <DiceFaces dice={dice} marks={marks} />
          {receipt && !hideReceipt && <Receipt receipt={receipt} />}
        </div>
      )}
      {warning && <Warning>{warning}</Warning>}
    </div>
  );
}

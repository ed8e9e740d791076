import * as v from 'valibot';
import { capitalised } from '@/basics/words';
import { CardBoxes, CardWorking, useCardTest } from '@/rule-sets/awakening/panel/card-test';
import { SPELL, SPELL_PLAN, type FormPart, type PartProps } from '@/rule-sets/awakening/panel/form-part';
import { allRead, testParts } from '@/rule-sets/awakening/panel/sub-forms';
import type { Casting } from '@/rule-sets/awakening/record/resolve-spell';
import { paradoxFields } from '@/rule-sets/paradox/record/entries';
import { castOf, resolveParadoxPart, typeOfParadox } from '@/rule-sets/paradox/record/spell-part';
import { PARADOX_TYPES } from '@/rule-sets/paradox/rules/paradox';
import { useDraft } from '@/store/drafts';
import { Segmented } from '@/ui/controls/choices';
import { useForm } from '@/ui/forms/use-form';
import { Card } from '@/ui/page/layout';
import { useAnomaly } from './anomaly';
import { useBedlam } from './bedlam';
import { useBranding } from './branding';
import { SHEET_FILLS, traitFields } from './cast';
import { useHavoc } from './havoc';
import { InForce } from './in-force';
import { useManifestation } from './manifestation';
import { FIELD_ROW, Figures, isReady, MageTraits } from './particulars';

const KEY = `${SPELL}/paradox`;
const PICKS = ['none', ...PARADOX_TYPES] as const;
const OPTIONS = PICKS.map((value) => ({ value, label: capitalised(value) }));
const pickSchema = v.optional(v.picklist(PICKS));
const mage = v.optional(paradoxFields.mage);

function ParadoxPart({ casting, children }: PartProps) {
  const test = useCardTest(`${KEY}/test`);
  // A pick holds for the result that it was made against, so that a new card has its say.
  const [picked, pick] = useDraft(`${KEY}/type/${test.taken?.successes}`, pickSchema, undefined);
  const type = typeOfParadox(test.taken, picked);
  const sheet = useForm(
    `${KEY}/sheet`,
    { mage, ...traitFields(type) },
    { defaults: { mage: casting.caster }, fills: SHEET_FILLS },
  );
  const inputsOf = (spell: Casting) => ({ ...sheet.values, ...castOf(spell) });
  const cast = { inputs: inputsOf(casting), key: KEY, plan: `${SPELL_PLAN}/paradox` };
  // One component holds all five, since a change of component would start the whole form afresh.
  const all = {
    havoc: useHavoc(cast),
    bedlam: useBedlam(cast),
    anomaly: useAnomaly(cast),
    branding: useBranding(cast),
    manifestation: useManifestation(cast),
  };
  const own = type && all[type];

  const view = (
    <Card
      title="Paradox"
      tight
      actions={
        <fieldset aria-label="Paradox test">
          <CardBoxes test={test} />
        </fieldset>
      }
    >
      <CardWorking test={test} inRow />
      <Segmented
        label="Type of Paradox"
        hideLabel
        options={OPTIONS}
        value={type ?? 'none'}
        onChange={pick}
        className="[&_label]:grow [&_label]:px-2 [&>div]:flex"
      />
      {own ? (
        <>
          <p>
            <strong className="font-semibold">{own.title}.</strong> {own.lines.filter(Boolean).join(' ')}
          </p>
          <div className={FIELD_ROW}>
            <MageTraits field={(name) => sheet.field(name)} trait={own.trait} />
            <Figures {...own} isHavoc={type === 'havoc'} label="Paradox lasts" />
          </div>
          {own.extra}
          {own.controls}
        </>
      ) : (
        <p className="text-soft">
          {test.taken ? 'No Paradox.' : 'If the spell risks one, enter the Paradox test or pick a type.'}
        </p>
      )}
    </Card>
  );
  return children({
    view,
    resolve: (spell) =>
      resolveParadoxPart(spell, { test: test.taken, paradox: own && { type, ...own.resolve(inputsOf(spell)) } }),
    ready: () => [allRead(testParts(test)), ...(own ? [sheet.insist(), isReady(own)] : [])].every(Boolean),
  });
}

export const spellPart: FormPart = { Part: ParadoxPart, wide: true, Running: InForce };

import * as v from 'valibot';
import { SPELL_PLAN, type FormPart, type PartProps } from '@/rule-sets/awakening/panel/form-part';
import type { Casting } from '@/rule-sets/awakening/record/resolve-spell';
import { spellFields } from '@/rule-sets/unraveling/record/entries';
import { startedAsPlans } from '@/rule-sets/unraveling/record/resolve-start';
import { resolveSeen } from '@/rule-sets/unraveling/record/spell-part';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Tick } from '@/ui/controls/choices';
import { Field } from '@/ui/forms/field';
import { useForm } from '@/ui/forms/use-form';
import { Card } from '@/ui/page/layout';
import { useUnseeing, WhoSees } from './who-sees';

const KEY = `${SPELL_PLAN}/unraveling`;
const fields = { offstage: spellFields.offstage };
const wordSchema = v.optional(v.boolean());

function UnravelingPart({ casting, children }: PartProps) {
  const state = useChronicle();
  const form = useForm(KEY, fields);
  // The ST's word holds for the kind of magic that it was given for.
  const [word, setWord] = useDraft(`${KEY}/${casting.aspect}`, wordSchema, undefined);
  const { unseeing, toggle } = useUnseeing(KEY, casting.scene);
  const resolve = (spell: Casting) => resolveSeen(spell, { ...form.values, unravels: word, unseeing }, state);
  const { start, unravels, whyNot } = resolve(casting);
  const tick = !casting.failed && (
    <Tick checked={unravels} onChange={setWord}>
      Start it
    </Tick>
  );
  const view = (
    <Card title="Unraveling" tight actions={tick}>
      {whyNot && !unravels ? (
        <p className="text-soft">{whyNot}</p>
      ) : (
        <WhoSees {...{ start, toggle }} scene={casting.scene} />
      )}
      {unravels && <Field {...form.field('offstage')} label="Starts offstage" />}
    </Card>
  );
  return children({ view, resolve, ready: () => true });
}

export const spellPart: FormPart = { Part: UnravelingPart, earlier: startedAsPlans };

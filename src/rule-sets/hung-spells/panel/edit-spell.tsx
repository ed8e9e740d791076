import { actionOf } from '@/chronicle/log/write';
import { spellRoute } from '@/rule-sets/hung-spells/record/agenda';
import { editSpell, figureFields } from '@/rule-sets/hung-spells/record/keeping-entries';
import { resolveEdit } from '@/rule-sets/hung-spells/record/resolve-keeping';
import { cardNumber, spellTitle } from '@/rule-sets/hung-spells/record/spell';
import { clearDrafts } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { Foot } from '@/ui/forms/foot';
import { Form } from '@/ui/forms/form';
import { useOverrides } from '@/ui/forms/use-overrides';
import { Card, Warnings } from '@/ui/page/layout';
import { goTo } from '@/ui/page/route';
import { Consequences } from '@/ui/pools/consequences';
import { useConsequences } from '@/ui/pools/use-consequences';
import { DesignCard } from './design-card';
import { FORM_COLUMNS, type OfSpell } from './parts';
import { sketchIn, useDesign } from './use-design';

const FIGURES = ['successes', 'paradox', 'dice', 'baseDifficulty', 'difficulty', 'upkeep'] as const;

export function EditSpell({ spell }: OfSpell) {
  const state = useChronicle();
  const design = useDesign(spell);
  // The figures are the spell's, whoever is named as its caster.
  const key = `hanging/edit/${spell.id}`;
  const calls = useOverrides(`${key}/figures`, figureFields);
  const shown = resolveEdit({ spell, changes: sketchIn(design.form.values) }, calls.typed, state);
  const results = calls.over(shown.computed);
  const costs = useConsequences(`${key}/consequences`, shown.consequences);
  function close() {
    design.reset();
    clearDrafts(key);
    goTo(spellRoute(spell));
  }
  return (
    <Form
      form={design.form}
      label={`Edit ${spellTitle(spell)}`}
      className={FORM_COLUMNS}
      action={(values) => {
        if (!results.ready()) return undefined;
        const { data } = resolveEdit({ spell, changes: sketchIn(values) }, calls.typed, state);
        if (!data) close();
        const consequences = data && (data.consequences?.length ? costs.settle(data.consequences) : []);
        return data && consequences && actionOf(editSpell, { ...data, consequences });
      }}
      onRecorded={close}
    >
      <DesignCard design={design} review={shown.review} />
      <Card title={`Editing No. ${cardNumber(spell)}`} className="holds-foot">
        <p className="text-soft">
          {spell.preparation
            ? 'It has not been rolled yet, so these follow your changes.'
            : 'These stay as they were cast until you change them. No pool is touched.'}
        </p>
        <div className="grid grid-cols-2 gap-x-3 gap-y-2">
          {FIGURES.filter((name) => name in shown.computed).map((name) => (
            <Field key={name} {...results.field(name)} insist />
          ))}
        </div>
        <Foot
          gist={spellTitle(spell)}
          broken={[...shown.warnings, ...(shown.consequences.length > 0 ? costs.warnings : [])]}
          above={
            <>
              {shown.consequences.length > 0 && <Consequences of={costs} />}
              <Warnings of={shown.warnings} />
            </>
          }
          beside={<Button onClick={close}>Cancel</Button>}
        >
          Save changes
        </Foot>
      </Card>
    </Form>
  );
}

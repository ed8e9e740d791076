import * as v from 'valibot';
import { actionOf } from '@/chronicle/log/write';
import { spellRoute } from '@/rule-sets/hung-spells/record/agenda';
import { editOf, editSpell, figureFields } from '@/rule-sets/hung-spells/record/keeping-entries';
import { spellTitle } from '@/rule-sets/hung-spells/record/spell';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Submit } from '@/ui/forms/submit';
import { useForm } from '@/ui/forms/use-form';
import { Card } from '@/ui/page/layout';
import { goTo } from '@/ui/page/route';
import { DesignCard } from './design-card';
import { FORM_COLUMNS, type OfSpell } from './parts';
import { useDesign } from './use-design';

// A spell that is still being prepared has neither successes nor Paradox yet.
const fields = { ...figureFields, successes: v.optional(figureFields.successes) };
const CAST = ['baseDifficulty', 'difficulty', 'upkeep'] as const;
const STORED = ['successes', 'paradox'] as const;

export function EditSpell({ spell }: OfSpell) {
  const design = useDesign(spell);
  const figures = useForm(`hanging/figures/${spell.id}`, fields, {
    defaults: { ...spell, successes: spell.successes || undefined },
  });
  function close() {
    design.reset();
    figures.reset();
    goTo(spellRoute(spell));
  }
  return (
    <Form
      form={design.form}
      label={`Edit ${spellTitle(spell)}`}
      className={FORM_COLUMNS}
      action={(values) => {
        if (!figures.complete) return undefined;
        const { successes = spell.successes, ...rest } = figures.complete;
        const edit = editOf(spell, { ...design.designOf(values), ...rest, successes });
        if (Object.keys(edit.changes).length > 0) return actionOf(editSpell, edit);
        close();
        return undefined;
      }}
      onRecorded={close}
    >
      <DesignCard design={design} />
      <Card title={`Editing No. ${spell.number}`}>
        <p className="text-soft">These stay as they were cast until you change them. No Paradox pool is touched.</p>
        <div className="grid grid-cols-2 gap-x-3 gap-y-2">
          {[...(spell.preparation ? [] : STORED), ...CAST].map((name) => (
            <Field key={name} {...figures.field(name)} insist />
          ))}
        </div>
        <Submit beside={<Button onClick={close}>Cancel</Button>} warnings={design.warnings}>
          Save changes
        </Submit>
      </Card>
    </Form>
  );
}

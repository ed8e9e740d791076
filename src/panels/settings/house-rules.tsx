import { findSpec } from '@/basics/fields';
import { leafInWords, leavesOf } from '@/basics/leaves';
import { isHouseRuled, ruled, type Ruling } from '@/basics/rulings';
import { setRuling } from '@/chronicle/chronicle-entries';
import { setsInUse } from '@/chronicle/engine';
import { actionOf } from '@/chronicle/log/write';
import { recordEntry } from '@/store/actions';
import { useChronicle, useEngine } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { EditInPlace } from '@/ui/controls/edit-in-place';
import { Form } from '@/ui/forms/form';
import { useSchemaForm } from '@/ui/forms/use-schema-form';
import { Card } from '@/ui/page/layout';

interface Props {
  ruling: Ruling;
  value: unknown;
}

/** A ruling of several fields is saved whole, since half of it may make no sense. */
function SeveralFields({ ruling: { id, title, schema }, value }: Props) {
  const { form, fields, assemble, changed } = useSchemaForm(`ruling/${id}`, schema, value);
  return (
    <Form
      form={form}
      label={title}
      className="grid grid-cols-2 items-start gap-2"
      action={(values) => changed && actionOf(setRuling, { ruling: id, value: assemble(values) })}
    >
      {fields}
      {changed && (
        <Button type="submit" look="primary" className="col-span-full justify-self-start">
          Save {title.toLowerCase()}
        </Button>
      )}
    </Form>
  );
}

function HouseRule({ ruling }: { ruling: Ruling }) {
  const { rulings } = useChronicle();
  const { id, title, reason, schema, standard } = ruling;
  const value = ruled(rulings, ruling);
  const spec = findSpec(schema);
  return (
    <div role="group" aria-label={title} className="grid gap-x-6 gap-y-2 border-t py-3 @2xl:grid-cols-[1fr_20rem]">
      <div>
        <p className="font-semibold">{title}</p>
        <p className="text-soft">{reason}</p>
        {isHouseRuled(rulings, ruling) && (
          <button
            type="button"
            className="link min-h-6 text-left"
            onClick={() => void recordEntry(setRuling, { ruling: id, value: standard })}
          >
            Back to the default: {leavesOf(schema, standard).map(leafInWords).join(', ')}
          </button>
        )}
      </div>
      {spec ? (
        <EditInPlace
          labelled
          {...{ schema, value }}
          draftKey={`ruling/${id}`}
          label={spec.label}
          className={spec.control === 'number' ? 'max-w-20' : ''}
          action={(to) => actionOf(setRuling, { ruling: id, value: to })}
        />
      ) : (
        <SeveralFields ruling={ruling} value={value} />
      )}
    </div>
  );
}

/** Drawn from the rulings' own definitions, so a rule set only lists its own. */
export function HouseRules() {
  const sets = setsInUse(useEngine(), useChronicle());
  return (
    <Card title="House rules">
      <p className="text-soft">
        Where a source leaves a gap, your table decides. A change never alters what is already recorded.
      </p>
      {sets.map((set) => {
        // A ruling that several sets share stands under the first.
        const own = set.rulings?.filter((ruling) => sets.find((each) => each.rulings?.includes(ruling)) === set) ?? [];
        return (
          own.length > 0 && (
            <div key={set.id}>
              <h3 className="pb-1 text-lg text-thread">{set.title}</h3>
              {own.map((ruling) => (
                <HouseRule key={ruling.id} ruling={ruling} />
              ))}
            </div>
          )
        );
      })}
    </Card>
  );
}

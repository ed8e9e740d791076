import { Shuffle } from 'lucide-react';
import { sample } from '@/basics/random';
import { capitalised, signed } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { recordBedlam } from '@/rule-sets/paradox/record/bedlam-entries';
import { paradoxFields } from '@/rule-sets/paradox/record/entries';
import { derangements, rightSeverity, severityTable } from '@/rule-sets/paradox/rules/bedlam';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';
import { useChance, type Cast } from './cast';
import { Chips } from './chips';
import { Contagion, useContagion } from './contagion';
import { Sheet } from './sheet';

const KEY = 'paradox/bedlam';
const fields = { derangement: paradoxFields.derangement };
const outcomeFields = { duration: paradoxFields.duration, penalty: paradoxFields.penalty };

export function Bedlam({ cast }: { cast: Cast }) {
  const { severity, castingPenalty } = cast.figures;
  const choices = severity ? derangements(severity) : [];
  const [random, shuffle] = useChance(`${KEY}/chance`);
  const form = useForm(`${KEY}/derangement`, fields, { defaults: { derangement: sample(choices, 1, random)[0] } });
  const outcome = useResults(`${KEY}/outcome`, outcomeFields, { duration: cast.lasts(), penalty: castingPenalty });
  const contagion = useContagion(KEY, cast.mage, cast.scene, cast.wisdom);
  const { derangement = '' } = form.values;
  const { penalty } = outcome.values;
  const right = severity && rightSeverity(derangement, severity);

  return (
    <Sheet
      {...{ cast, outcome }}
      title={derangement ? `Bedlam: ${derangement}` : 'Bedlam'}
      lines={[
        severity && penalty !== undefined && `${capitalised(severity)}: ${signed(penalty)} to spellcasting.`,
        contagion.verdict,
      ]}
      figure={outcome.field('penalty')}
      warning={right ? `These dots call for a ${severity} derangement, such as ${right}.` : contagion.warning}
      parts={[form, ...contagion.parts]}
      table={severityTable}
      row={severity && Number(severity === 'severe')}
      action={(shared) =>
        actionOf(recordBedlam, { ...shared, derangement, penalty: penalty ?? 0, contagion: contagion.result })
      }
    >
      <Field
        {...form.field('derangement')}
        beside={
          <Button
            icon={Shuffle}
            onClick={() => {
              shuffle();
              form.reset();
            }}
          >
            Random
          </Button>
        }
      />
      <Chips
        label="Derangements"
        hideLabel
        items={choices}
        words={(name) => name}
        isOn={(name) => name === derangement}
        onPick={(name) => form.set({ derangement: name })}
      />
      <Contagion contagion={contagion} />
    </Sheet>
  );
}

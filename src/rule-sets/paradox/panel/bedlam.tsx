import { Shuffle } from 'lucide-react';
import { capitalised, signed } from '@/basics/words';
import type { CastInputs } from '@/rule-sets/paradox/record/bad-cast';
import { recordBedlam } from '@/rule-sets/paradox/record/bedlam-entries';
import { bedlamResults, resolveBedlam } from '@/rule-sets/paradox/record/resolve-bedlam';
import { severityTable } from '@/rule-sets/paradox/rules/bedlam';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { useOverrides } from '@/ui/forms/use-overrides';
import { useChance, type Cast } from './cast';
import { Chips } from './chips';
import { Contagion, useContagion } from './contagion';
import type { DataOf, Particulars } from './particulars';

export function useBedlam(cast: Cast): Particulars<DataOf<typeof recordBedlam>> {
  const key = `${cast.key}/bedlam`;
  const state = useChronicle();
  const [seed, shuffle] = useChance(`${key}/chance`);
  const calls = useOverrides(`${key}/outcome`, bedlamResults);
  const contagion = useContagion(key, cast.inputs);
  const resolve = (inputs: CastInputs) =>
    resolveBedlam({ ...inputs, seed, contagion: contagion.resolved }, calls.typed, state);
  const { computed, severity, choices, derangement, penalty } = resolve(cast.inputs);
  const results = calls.over(computed);

  return {
    resolve,
    results,
    entry: recordBedlam,
    title: derangement ? `Bedlam: ${derangement}` : 'Bedlam',
    lines: [
      severity && penalty !== undefined && `${capitalised(severity)}: ${signed(penalty)} to spellcasting.`,
      contagion.verdict,
    ],
    figure: results.field('penalty'),
    parts: contagion.parts,
    table: severityTable,
    row: severity && Number(severity === 'severe'),
    controls: (
      <>
        <Field
          {...results.field('derangement')}
          suggestion={undefined}
          beside={
            <Button
              icon={Shuffle}
              onClick={() => {
                shuffle();
                results.set({ derangement: undefined });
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
          onPick={(name) => results.set({ derangement: name })}
        />
        <Contagion contagion={contagion} />
      </>
    ),
  };
}

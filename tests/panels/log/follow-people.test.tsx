import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { addPeople } from '@/chronicle/people/entries';
import { roster } from '@/chronicle/people/people';
import { levelOf } from '@/chronicle/pools/pool';
import { ELSEWHERE } from '@/chronicle/state';
import { Log } from '@/panels/log/log';
import { paradoxPool } from '@/rule-sets/ascension/record/pools';
import { resolveCast } from '@/rule-sets/dusk/record/resolve-cast';
import { useSkein } from '@/store/store';
import { openChronicle } from '../../support/open-chronicle';
import { newScript } from '../../support/random-play';

/** Ann takes 3 Paradox and deals 3 lethal to each target. Gives "Paradox/lethal" by name. */
async function corrected(targets: string[], changes: Record<string, string>) {
  const script = newScript();
  script.recordEntry(addPeople, {
    people: ['Ann', 'Bo', 'Cy'].map((name) => ({ name, traits: {} })),
    scene: ELSEWHERE,
  });
  const { type, data } = resolveCast(
    {
      step: 'record',
      mage: script.person('Ann'),
      targets: targets.map((name) => script.person(name)),
      plan: { arete: 5, spheres: { forces: 3 }, vulgarity: 'vulgar', damage: 1 },
      roll: { successes: 5 },
    },
    {},
    script.state,
  );
  script.recordEntry(type!, data!);
  openChronicle(script);
  render(<Log />);
  await userEvent.click(screen.getByRole('button', { name: 'Change entry 3' }));
  await userEvent.click(screen.getByRole('radio', { name: 'Correct' }));
  for (const [label, name] of Object.entries(changes)) {
    await userEvent.clear(screen.getByLabelText(label));
    await userEvent.type(screen.getByLabelText(label), `${name}{Tab}`);
  }
  await userEvent.click(screen.getByRole('button', { name: 'Save the correction' }));
  const state = useSkein.getState().present;
  return Object.fromEntries(
    roster(state).map(({ id, name }) => [
      name,
      `${levelOf(state, id, paradoxPool)!.left}/${state.sets.wounds[id]?.lethal ?? 0}`,
    ]),
  );
}

test('a corrected mage takes the Paradox, and leaves the wounds on the target', async () => {
  expect(await corrected(['Bo'], { Mage: 'Cy' })).toEqual({ Ann: '0/0', Bo: '0/3', Cy: '3/0' });
});

test('a corrected target takes the wounds, even from a mage who was their own target', async () => {
  expect(await corrected(['Ann'], { Target: 'Cy' })).toEqual({ Ann: '3/0', Bo: '0/0', Cy: '0/3' });
});

test('whoever the ST names for a share keeps it', async () => {
  expect(await corrected(['Bo'], { 'On 1': 'Bo', Mage: 'Cy' })).toEqual({ Ann: '0/0', Bo: '3/3', Cy: '0/0' });
});

test('nobody is wounded twice', async () => {
  expect(await corrected(['Bo', 'Cy'], { 'Target 1': 'Cy' })).toEqual({ Ann: '3/0', Bo: '0/3', Cy: '0/3' });
});

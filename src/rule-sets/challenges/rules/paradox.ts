import * as v from 'valibot';
import { whole } from '@/basics/fields';
import type { Receipt } from '@/basics/receipt';
import { defineRuling, isHouseRuled, ruled, rulingsThatChanged, type Rulings } from '@/basics/rulings';
import { ruledTable } from '@/basics/table';
import { capitalised } from '@/basics/words';
import { PARADOX_RATES, paradoxAt, VULGARITIES, type Vulgarity } from '@/rule-sets/ascension/rules/paradox';

const rate = (name: string) =>
  v.object({ times: whole(`${name}, a dot`, 0, 10), plus: whole(`${name}, extra`, 0, 20) });

export const challengeParadox = defineRuling({
  id: 'challenge-paradox',
  title: 'Paradox for a botched challenge',
  reason:
    'The source gives no table, so these are Dusk’s figures: so much for each dot of the highest Sphere, and any extra.',
  schema: v.object({ coincidental: rate('Coincidental'), vulgar: rate('Vulgar'), witnessed: rate('Witnessed') }),
  standard: PARADOX_RATES.botch,
});

export function botchParadox(sphere: number, vulgarity: Vulgarity, rulings: Rulings) {
  const under = (these: Rulings) => paradoxAt(ruled(these, challengeParadox)[vulgarity], sphere);
  const paradox = under(rulings);
  const { times, plus } = ruled(rulings, challengeParadox)[vulgarity];
  const source = isHouseRuled(rulings, challengeParadox) ? '' : ' (Dusk’s figure: the source gives none)';
  const receipt: Partial<Receipt> = {
    notes: [`${capitalised(vulgarity)} botch: ${times} × Sphere ${sphere} + ${plus} = Paradox ${paradox}${source}`],
    rulings: rulingsThatChanged(rulings, [challengeParadox], under),
  };
  return { paradox, receipt };
}

const LEVELS = [1, 2, 3, 4, 5];

export const paradoxTable = ruledTable((rulings) => ({
  id: 'challenge-paradox',
  title: challengeParadox.title,
  columns: ['Highest Sphere', ...LEVELS.map(String)],
  rows: VULGARITIES.map((vulgarity) => [
    capitalised(vulgarity),
    ...LEVELS.map((level) => String(botchParadox(level, vulgarity, rulings).paradox)),
  ]),
  note: 'The source gives no table, so these are Dusk’s figures unless House rules change them.',
}));

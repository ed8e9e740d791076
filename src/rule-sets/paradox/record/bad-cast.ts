// What the resolves of the five types share.
import type { Duration } from '@/basics/duration';
import type { Fields } from '@/basics/fields';
import { joinReceipts, type Override, type Receipt } from '@/basics/receipt';
import type { Resolution } from '@/basics/resolution';
import { lasting } from '@/basics/rulings';
import { spends, type Consequence } from '@/chronicle/pools/consequences';
import type { Chronicle } from '@/chronicle/state';
import type { Tester } from '@/rule-sets/awakening/record/card-test';
import { manaPool } from '@/rule-sets/awakening/record/pools';
import { sceneOfCaster } from '@/rule-sets/awakening/record/spell';
import type { Path } from '@/rule-sets/paradox/rules/anomaly';
import type { Vice } from '@/rule-sets/paradox/rules/branding';
import { durationCell, paradoxOf, type ParadoxType } from '@/rule-sets/paradox/rules/paradox';

/** Who cast, how high a spell, and their numbers. A look-up may leave any of them out. */
export interface CastInputs {
  mage?: string;
  /** Where it happens, if the mage is not on the roster. */
  scene: string;
  dots?: number;
  wisdom?: number;
  path?: Path;
  vice?: Vice;
  gnosis?: number;
  mana?: number;
  /** The mage's name, if they are not on the roster yet. */
  newcomer?: string;
  /** The spell, where the Paradox is recorded as a part of it. */
  within?: { name: string; duration?: Duration };
}

export interface ResolvedParadox<Data, F extends Fields> extends Resolution<Data, F> {
  consequences: Consequence[];
  /** The ST's changes to the Paradox's own figures. The receipt has those to its tests too. */
  overridden: Override[];
  /** The cell of the duration table that applies. */
  cell: ReturnType<typeof durationCell>;
}

interface Outcome<Own> {
  /** This type's part of the entry, once the inputs are enough for it. */
  own: Own | undefined;
  duration: Duration | undefined;
  overridden: Override[];
  receipt?: Receipt;
  warnings?: string[];
  consequences?: Consequence[];
}

export const sceneOfCast = (state: Chronicle, { mage, scene }: CastInputs): string => sceneOfCaster(state, mage, scene);

export const wisdomTester = ({ mage, wisdom }: CastInputs): Tester => ({ person: mage, pool: wisdom, kind: 'Wisdom' });

export function badCast(type: ParadoxType, inputs: CastInputs & { doppelganger?: boolean }, state: Chronicle) {
  const { mage, dots, wisdom, mana = 0 } = inputs;
  const cast = { ...inputs, type, dots: dots ?? 1 };
  const all = paradoxOf(cast);
  const figures: Partial<typeof all> = dots === undefined ? {} : all;
  const cell = durationCell(cast);
  return {
    figures,
    /** The duration that the rules suggest. */
    lasts: all.duration === undefined ? undefined : lasting(all.duration, state.rulings),
    /** Joins one type's outcome to what every Paradox records. */
    with<Own>({ own, duration, overridden, warnings = [], ...more }: Outcome<Own>) {
      const notes = cell.row === undefined ? [] : [`At Wisdom ${wisdom}: ${all.duration}.`];
      const receipt = joinReceipts({ notes, overrides: overridden }, more.receipt ?? {});
      const consequences = [...spends(mage, manaPool, mana), ...(more.consequences ?? [])];
      const data =
        own && duration && mage !== undefined && dots !== undefined
          ? { ...own, mage, dots, wisdom, duration, receipt, consequences }
          : undefined;
      return { data, receipt, warnings, consequences, overridden, cell };
    },
  };
}

// A Paradox as part of a whole spell.
import * as v from 'valibot';
import { duration, evidence } from '@/basics/fields';
import { joinReceipts, receiptSchema } from '@/basics/receipt';
import { capitalised } from '@/basics/words';
import { alike } from '@/chronicle/plain';
import type { Consequence } from '@/chronicle/pools/consequences';
import { kept, testSchema, type TakenTest } from '@/rule-sets/awakening/record/card-test';
import type { Casting, ResolvedPart } from '@/rule-sets/awakening/record/resolve-spell';
import { inner, type Inner, type Spell, type SpellPart } from '@/rule-sets/awakening/record/spell';
import { typeFor, type ParadoxType } from '@/rule-sets/paradox/rules/paradox';
import type { CastInputs } from './bad-cast';
import { bedlamSchema, recordBedlam } from './bedlam-entries';
import { anomalySchema, brandingSchema, recordAnomaly, recordBranding } from './entries';
import { havocSchema, recordHavoc } from './havoc-entries';
import { manifestationSchema, recordManifestation } from './manifestation-entries';

const lasts = duration('Paradox lasts');
const ofType = <Type extends ParadoxType>(type: Type) => ({ type: v.literal(type), duration: lasts });

/** Each type's own entry, less what the spell has. */
const paradoxSchema = v.variant('type', [
  v.object({
    ...v.omit(havocSchema, ['mage', 'dots', 'spell']).entries,
    ...ofType('havoc'),
    /** With none, it lasts as the spell does. */
    duration: v.optional(lasts),
  }),
  v.object({ ...v.omit(bedlamSchema, ['mage', 'dots']).entries, ...ofType('bedlam') }),
  v.object({ ...v.omit(anomalySchema, ['mage', 'dots', 'scene']).entries, ...ofType('anomaly') }),
  v.object({ ...v.omit(brandingSchema, ['mage', 'dots']).entries, ...ofType('branding') }),
  v.object({ ...v.omit(manifestationSchema, ['mage', 'dots']).entries, ...ofType('manifestation') }),
]);
const schema = v.object({
  test: v.optional(evidence(testSchema)),
  receipt: v.optional(receiptSchema),
  paradox: v.optional(paradoxSchema),
});
type Own = v.InferOutput<typeof schema>;

function files({ paradox }: Own, spell: Spell, id: string): Inner | undefined {
  const cast = { mage: spell.caster, dots: spell.dots };
  const own = `${id}.paradox`;
  switch (paradox?.type) {
    case 'havoc':
      // A Havoc is the spell itself gone astray, so the two have one timer.
      return inner(
        recordHavoc,
        { ...paradox, ...cast, spell: spell.name, duration: paradox.duration ?? spell.duration },
        id,
      );
    case 'bedlam':
      return inner(recordBedlam, { ...paradox, ...cast }, own);
    case 'anomaly':
      return inner(recordAnomaly, { ...paradox, ...cast, scene: spell.scene }, own);
    case 'branding':
      return inner(recordBranding, { ...paradox, ...cast }, own);
    case 'manifestation':
      return inner(recordManifestation, { ...paradox, ...cast }, own);
    case undefined:
      return undefined;
  }
}

export const paradoxPart: SpellPart<Own> = {
  id: 'paradox',
  schema,
  files,
  describe: (own, spell, name, sets) => files(own, spell, '')?.describe(name, sets) ?? 'No Paradox',
};

/** The Paradox test gives the type, unless the ST has picked one, or none. */
export const typeOfParadox = (test: TakenTest | undefined, picked?: ParadoxType | 'none'): ParadoxType | undefined =>
  picked === 'none' ? undefined : (picked ?? typeFor(test?.successes ?? 0));

/** The spell's Mana is its own cost, so it is not among these. */
export const castOf = ({ caster, scene, dots, name, duration: lasting, newcomer }: Casting): CastInputs => ({
  mage: caster,
  scene,
  dots,
  newcomer,
  within: { name, duration: lasting },
});

interface PartInputs {
  test?: TakenTest;
  /** The type, with what its own `resolve` made of `castOf` the spell. */
  paradox?: {
    type: ParadoxType;
    data: Pick<Spell, 'duration'> | undefined;
    consequences: Consequence[];
    warnings: string[];
  };
}

export function resolveParadoxPart(casting: Casting, { test, paradox }: PartInputs): ResolvedPart {
  const { id } = paradoxPart;
  const [computed = 'none', used = 'none'] = [typeOfParadox(test), paradox?.type];
  const overrides =
    computed === used ? [] : [{ label: 'Paradox', computed: capitalised(computed), used: capitalised(used) }];
  const tested = test && { test: kept(test), receipt: joinReceipts(test.receipt ?? {}, { overrides }) };
  if (!paradox) return { id, own: tested };
  const { type, data, consequences, warnings } = paradox;
  const asTheSpell = type === 'havoc' && alike(data?.duration, casting.duration) && { duration: undefined };
  const own = data ? { ...tested, paradox: v.parse(paradoxSchema, { ...data, type, ...asTheSpell }) } : null;
  return { id, own, consequences, warnings };
}

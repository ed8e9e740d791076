// An Unraveling as part of a whole spell.
import * as v from 'valibot';
import { counted } from '@/basics/words';
import type { Chronicle } from '@/chronicle/state';
import type { Casting, ResolvedPart } from '@/rule-sets/awakening/record/resolve-spell';
import { inner, type SpellPart } from '@/rule-sets/awakening/record/spell';
import { startSchema, startUnraveling } from './entries';
import { resolveStart } from './resolve-start';

const schema = v.pick(startSchema, ['watchers', 'total', 'offstage']);

export const unravelingPart: SpellPart<v.InferOutput<typeof schema>> = {
  id: 'unraveling',
  schema,
  files: (own, { name, caster, potency, scene, failed }, id) =>
    failed
      ? undefined
      : inner(startUnraveling, { ...own, name, caster, potency, scene, timer: id }, `${id}.unraveling`),
  describe: ({ watchers }, { scene, failed }, name) =>
    failed ? undefined : `It began to unravel in ${name(scene)} before ${counted(watchers.length, 'Sleeper')}`,
};

export interface SeenInputs {
  /** The ST's word on whether it unravels. */
  unravels?: boolean;
  unseeing?: readonly string[];
  offstage?: boolean;
}

/** Unless the ST says otherwise, a spell unravels if it lasts and stirs Disbelief in a witness. */
export function resolveSeen(casting: Casting, inputs: SeenInputs, state: Chronicle) {
  const { failed, aspect: sight, duration } = casting;
  const start = resolveStart({ ...casting, ...inputs, sight }, state);
  const whyNot = [
    failed && 'A failed spell leaves nothing to unravel.',
    duration?.ends === 0 && 'An instant spell leaves nothing to unravel.',
    ...start.warnings,
  ].flatMap((reason) => reason || []);
  const unravels = !failed && (inputs.unravels ?? (whyNot.length === 0 && start.witnesses.length > 0));
  const part: ResolvedPart = {
    id: unravelingPart.id,
    own: unravels ? (start.data ? v.parse(schema, start.data) : null) : undefined,
    warnings: unravels ? start.warnings : [],
  };
  return { ...part, start, unravels, whyNot: whyNot[0] };
}

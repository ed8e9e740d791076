// Which modifiers bear on which card tests. A modifier says in words what it applies to, so an ST's own can match too.
import { comparable } from '@/basics/words';

export const SPELLCASTING = 'Spellcasting';
export const SOCIAL = 'Social';
export const PHYSICAL = 'Physical';
export const WAYFINDING = 'Survival to find the way';
export const BRANDED = 'Social (not Intimidation)';
export const BRANDED_TO_SLEEPERS = 'Social with Sleepers (not Intimidation)';

const spell = (arcanum: string) => [`${arcanum} spells`, arcanum, SPELLCASTING, 'Spells'];

/** Each kind of test, with what applies to it besides its own name. */
const APPLIES = {
  'Death spell': spell('Death'),
  'Forces spell': spell('Forces'),
  'Matter spell': spell('Matter'),
  'Mind spell': spell('Mind'),
  'Spirit spell': spell('Spirit'),
  'Another spell': [SPELLCASTING, 'Spells'],
  Social: [BRANDED],
  'Social with Sleepers': [SOCIAL, BRANDED, BRANDED_TO_SLEEPERS],
  Intimidation: [SOCIAL],
  Physical: [],
  Mental: [],
  Perception: [],
  'Finding the way': [WAYFINDING, 'Survival'],
  'Resolve + Composure': ['Resolve', 'Composure'],
  Wisdom: [],
} satisfies Record<string, string[]>;

export type TestKind = keyof typeof APPLIES;
export const TEST_KINDS = Object.keys(APPLIES) as TestKind[];

const EVERY_TEST = /^(everything|all|(all|any|every) (tests?|pools?|rolls?|actions?))$/;

/** Whether a modifier to `to` counts in a test of this kind. */
export const appliesTo = (to: string, kind: TestKind | undefined): boolean =>
  EVERY_TEST.test(comparable(to)) ||
  (kind !== undefined &&
    [kind, ...APPLIES[kind]].some((words) => comparable(words) === comparable(to).replace(/ tests$/, '')));

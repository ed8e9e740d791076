import type { RulesTable } from '@/basics/table';
import { capitalised, signed } from '@/basics/words';
import { BRANDED, BRANDED_TO_SLEEPERS } from '@/rule-sets/awakening/rules/test-kinds';
import { atDots, type ByDots } from './dots';

export const VICES = ['envy', 'gluttony', 'greed', 'lust', 'pride', 'sloth', 'wrath'] as const;
export type Vice = (typeof VICES)[number];

interface BrandExample {
  words: string;
  /** None means that it suits any. */
  vices: readonly Vice[];
  /** Its weapon or armour. */
  gives?: string;
}

interface Brand {
  name: string;
  /** It comes with an Uncanny Nimbus too. */
  nimbus?: boolean;
  seenBy: string;
  penalty: number;
  penaltyTo: string;
  examples: readonly BrandExample[];
}

export const TAIL = 'half Strength, rounded up';
export const tailStrength = (strength: number): number => Math.ceil(strength / 2);

const example = (words: string, vices: Vice[], gives?: string): BrandExample => ({ words, vices, gives });

const BESTIAL = [
  example('Claws', ['wrath'], '1 lethal'),
  example('Fangs', ['envy', 'gluttony'], '1 lethal'),
  example('Horns', ['pride'], '2 lethal'),
  example('Tail', ['greed', 'lust'], TAIL),
  example('Fur or scales', ['sloth', 'pride'], '1 armour'),
];
const DEMONIC = example('A demonic bestial feature', []);

const BRANDS: ByDots<Brand> = [
  {
    name: 'Uncanny Nimbus',
    seenBy: 'supernatural senses',
    penalty: 0,
    penaltyTo: BRANDED,
    examples: [
      example('Strong on the mage, faint on others', ['envy', 'pride']),
      example('Blatant, but touches nobody else', ['greed']),
      example('Menacing', ['wrath']),
    ],
  },
  {
    name: 'Witch’s Mark',
    nimbus: true,
    seenBy: 'Sleepers, faintly',
    penalty: 0,
    penaltyTo: BRANDED,
    examples: [
      example('Motes glow in the eyes', ['lust', 'greed']),
      example('Heat', ['wrath']),
      example('Cold', ['envy']),
      example('Grey skin', ['sloth']),
    ],
  },
  {
    name: 'Disfigurement',
    nimbus: true,
    seenBy: 'Sleepers, plainly',
    penalty: -1,
    penaltyTo: BRANDED_TO_SLEEPERS,
    examples: [
      example('Metallic skin', ['pride']),
      example('Animal pupils', ['wrath', 'gluttony']),
      example('Strange voice', ['lust', 'envy', 'greed']),
    ],
  },
  { name: 'Bestial Feature', seenBy: 'all; hard to conceal', penalty: -3, penaltyTo: BRANDED, examples: BESTIAL },
  {
    name: 'Inhuman Feature',
    seenBy: 'all',
    penalty: -5,
    penaltyTo: BRANDED,
    examples: [
      example('Flies', ['gluttony', 'greed']),
      example('Withering miasma', ['sloth', 'envy']),
      example('Vermin', ['pride', 'lust']),
      example('Smoke', ['wrath']),
      DEMONIC,
    ],
  },
];

export const brandOf = (dots: number): Brand => atDots(BRANDS, dots);

export const suits = ({ vices }: BrandExample, vice: Vice | undefined): boolean =>
  vices.length === 0 || (vice !== undefined && vices.includes(vice));

/** The examples to choose from, those for this Vice first. A demonic feature is spelt out, for its weapon or armour. */
export const brandExamples = (dots: number, vice: Vice | undefined): BrandExample[] =>
  brandOf(dots)
    .examples.flatMap((each) =>
      each === DEMONIC ? BESTIAL.map(({ words, gives }) => example(`Demonic ${words.toLowerCase()}`, [], gives)) : each,
    )
    .sort((a, b) => Number(suits(b, vice)) - Number(suits(a, vice)));

export const vicesInWords = ({ vices }: BrandExample): string => vices.map(capitalised).join(', ') || 'Any Vice';

export const brandTable: RulesTable = {
  id: 'branding',
  title: 'Brands',
  columns: ['Dots: Brand', 'Seen by', 'Social', 'Examples'],
  rows: BRANDS.map(({ name, seenBy, penalty, examples }, index) => [
    `${index + 1}: ${name}`,
    capitalised(seenBy),
    penalty === 0 ? '–' : signed(penalty),
    examples.map((each) => `${each.words}${each.gives ? `, ${each.gives}` : ''} (${vicesInWords(each)})`).join(' · '),
  ]),
  note: 'At 2 and 3 dots the nimbus shows too. The −1 counts only with Sleepers, and no Brand hinders Intimidation.',
};

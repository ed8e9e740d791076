import { WEEK } from '@/basics/duration';
import { choice, length } from '@/basics/fields';
import { defineRuling } from '@/basics/rulings';

export const hangSenses = defineRuling({
  id: 'hang-senses',
  title: 'What a trigger can sense',
  reason: 'A hung spell notices whatever a bystander could. Under the strict rule, each trigger needs a Sphere.',
  schema: choice('Senses', ['human', 'strict'], { human: 'Ordinary senses are free', strict: 'Only through a Sphere' }),
  standard: 'human',
});

export const hangQuick = defineRuling({
  id: 'hang-quick',
  title: 'Quick hanging',
  reason: 'When off, a hurried spell fails. When on, five minutes will do at +1 difficulty, and one turn at +3.',
  schema: choice('Quick hanging', ['off', 'on']),
  standard: 'off',
});

export const hangDifficulty = defineRuling({
  id: 'hang-difficulty',
  title: 'Difficulty of hanging a spell',
  reason: 'The highest Sphere + 3 for every spell, or + 5 for a vulgar one, which always counts as witnessed.',
  schema: choice('Difficulty', ['base', 'by-vulgarity'], { base: 'Always + 3', 'by-vulgarity': '+ 5 when vulgar' }),
  standard: 'base',
});

export const hangCost = defineRuling({
  id: 'hang-cost',
  title: 'Quintessence to hang a spell',
  reason: 'A higher price makes wards rarer. The Prime 3 that does the hanging is never counted.',
  schema: choice('Cost', ['one', 'highest', 'sum'], {
    one: 'One point',
    highest: 'The highest Sphere',
    sum: 'The sum of the Spheres',
  }),
  standard: 'one',
});

export const hangDecay = defineRuling({
  id: 'hang-decay',
  title: 'Decay of hung spells',
  reason: 'Whether a spell waits for ever, for a set length, or longer the better it was cast. It can be renewed.',
  schema: choice('Decay', ['none', 'preset', 'by-successes'], {
    preset: 'After a set length',
    'by-successes': 'By successes',
  }),
  standard: 'none',
});

export const hangDecayLength = defineRuling({
  id: 'hang-decay-length',
  title: 'Set length of a hung spell',
  reason: 'How long a spell waits when decay is after a set length. You can change it for any one spell.',
  schema: length('Length'),
  standard: WEEK,
});

export const antiMagicRule = defineRuling({
  id: 'anti-magic',
  title: 'Anti-magic against a hung spell',
  reason: 'Either the stored successes are rolled again at the raised difficulty, or the anti-magic’s come off them.',
  schema: choice('Anti-magic', ['reroll', 'subtract']),
  standard: 'reroll',
});

export const HANGING_RULINGS = [
  hangSenses,
  hangQuick,
  hangDifficulty,
  hangCost,
  hangDecay,
  hangDecayLength,
  antiMagicRule,
];

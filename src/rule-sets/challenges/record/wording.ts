import { capitalised } from '@/basics/words';
import type { Namer } from '@/chronicle/log/entry';
import { QUINTESSENCE_COST } from '@/rule-sets/challenges/rules/influences';
import { loserOf } from '@/rule-sets/challenges/rules/test';
import type { Part } from './fields';

interface Tested extends Pick<Part, 'test' | 'outcome'> {
  mage?: string;
  /** Only a format 1 entry has it. Later ones leave all that is spent and lost to their consequences. */
  paradox?: number;
  escapes?: boolean;
}

/** What one mage's test came to, as clauses for the Log. */
export function testInWords({ mage, test, outcome, paradox, escapes }: Tested, name: Namer): string[] {
  const retest = test.throws.find((each) => each.retest)?.retest;
  const deeds = [retest && { overbid: 'overbid', allowed: 'retested' }[retest]];
  if (paradox === undefined)
    return [...deeds, escapes && 'escaped the botch'].filter((each) => typeof each === 'string');
  const target = test.resisted?.target;
  const loser = loserOf(outcome, test.resisted !== undefined);
  const who = loser === 'target' ? `${target ? name(target) : 'the target'} ` : '';
  return [
    test.willpower && 'spent a Willpower',
    Boolean(test.influences.quintessence) && `spent ${QUINTESSENCE_COST} Quintessence`,
    ...deeds,
    loser && `${who}lost a ${capitalised(test.bid)} Trait`,
    escapes && 'spent a Willpower to escape',
    paradox > 0 && (mage ? `+${paradox} Paradox` : `${paradox} Paradox, in nobody’s pool`),
  ].filter((each) => typeof each === 'string');
}

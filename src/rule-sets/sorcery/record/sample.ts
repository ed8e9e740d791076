import { joinReceipts } from '@/basics/receipt';
import { lasting } from '@/basics/rulings';
import type { Script } from '@/chronicle/script';
import { backlashOf } from '@/rule-sets/sorcery/rules/backlash';
import type { Card } from '@/rule-sets/sorcery/rules/cards';
import { castSpell } from '@/rule-sets/sorcery/rules/cast';
import { castSorcery } from './entries';

export function playSample(script: Script): void {
  const cards: Card[] = ['Qs', 'Qh', '9d', '9c', '7s', '4h', '2c'];
  const [cost, dice] = [2, [1, 3]];
  const casting = castSpell({ cards, cost }, {});
  const { result, receipt } = backlashOf({ dice, unspent: casting.unspent });
  script.recordEntry(castSorcery, {
    ...casting,
    sorcerer: script.person('Silas Crane'),
    spell: 'Coat of shadows',
    outcome: 'success',
    duration: lasting('10 turns', {}),
    backlash: result,
    targets: [],
    bonuses: [],
    cards,
    cost,
    dice,
    receipt: joinReceipts(casting.receipt, receipt),
  });
}

import type { Script } from '@/chronicle/script';
import { joinReceipts } from '@/rules/receipt';
import { lasting } from '@/rules/rulings';
import { backlashOf } from '@/rules/sorcery/backlash';
import type { Card } from '@/rules/sorcery/cards';
import { castSpell } from '@/rules/sorcery/cast';
import { castSorcery } from './entries';

export function playSample(script: Script): void {
  const cards: Card[] = ['Qs', 'Qh', '9d', '9c', '7s', '4h', '2c'];
  const [cost, dice] = [2, [1, 3]];
  const casting = castSpell({ cards, cost }, {});
  const { result, receipt } = backlashOf({ dice, unspent: casting.unspent });
  script.record(castSorcery, {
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

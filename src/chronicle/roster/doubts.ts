// Rows that have something in the Name column, and yet are probably nobody. It is a guess, so the ST can tick them.
import { comparable } from '@/basics/words';
import { textOf } from './cells';
import { isFilled, type Row } from './sheet';

export type Doubt = 'section' | 'total';

const TOTAL = /^((sub-? ?|grand )?totals?\b|(sum|count|average)[:\s\d.,]*$)/;
const GROUP = /^(the )?(mages|sleepers|sorcerers|acolytes|others|n?pcs|players|characters|extras|guests|staff|crew)$/;
const RULED_OFF = /^[-=*_#~–—]{2}|:$/;

const isTotal = (text: string): boolean => TOTAL.test(comparable(text));
const inCapitals = (text: string): boolean => /\p{Lu}{4}/u.test(text) && !/\p{Ll}/u.test(text);
const isAlone = ({ cells }: Row): boolean => cells.filter(isFilled).length === 1;

/** Judges the row at a place in `body`, whose first words are `text`, against the others. */
export function doubter(body: readonly Row[], nameAt: number): (place: number, text: string) => Doubt | undefined {
  const few = (test: (row: Row) => boolean) => body.filter(test).length * 2 <= body.length;
  const capitalsStandOut = few(({ cells }) => inCapitals(textOf(cells[nameAt])));
  const aloneStandsOut = few(isAlone);
  return (place, text) => {
    const [before, row, after] = [body[place - 1], body[place], body[place + 1]];
    if (isTotal(text)) return 'total';
    if (!row || !isAlone(row)) return undefined;
    const opensBlock = before && before.number < row.number - 1 && after?.number === row.number + 1 && !isAlone(after);
    const heads =
      GROUP.test(comparable(text)) ||
      RULED_OFF.test(text) ||
      (capitalsStandOut && inCapitals(text)) ||
      (aloneStandsOut && opensBlock);
    return heads ? 'section' : undefined;
  };
}

import type { Rulings } from './rulings';

/** A rules chart as plain data, so that a panel, the palette and the printed ST sheet can all show it. */
export interface RulesTable {
  readonly id: string;
  readonly title: string;
  readonly columns: readonly string[];
  /** The first cell of a row is its heading. */
  readonly rows: readonly (readonly string[])[];
  readonly note?: string;
  /** The same chart under a chronicle's house rules, if they can change it. */
  readonly under?: (rulings: Rulings) => RulesTable;
}

/** A chart that follows the house rules wherever it is drawn. */
export const ruledTable = (under: (rulings: Rulings) => RulesTable): RulesTable => ({ ...under({}), under });

/** A rules chart as plain data, so that a panel, the palette and the printed ST sheet can all show it. */
export interface RulesTable {
  readonly id: string;
  readonly title: string;
  readonly columns: readonly string[];
  /** The first cell of a row is its heading. */
  readonly rows: readonly (readonly string[])[];
  readonly note?: string;
}

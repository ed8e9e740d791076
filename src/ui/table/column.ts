import type { ReactNode } from 'react';

export interface Column<Row> {
  id: string;
  header: ReactNode;
  cell: (row: Row) => ReactNode;
  /** Makes the column sortable. Rows with no value go last. */
  sortBy?: (row: Row) => string | number | undefined;
  /** A CSS width. Columns with none share what is left. */
  width?: string;
  /** Centres the heading, over short values. */
  centred?: boolean;
  /**
   * Where it goes on a phone or tablet, where each row is stacked. The first line has the `lead`, the `title` and the
   * `action`. Under it come each `note`, which is the default, each `figure` and each `line`.
   */
  narrow?: 'lead' | 'title' | 'action' | 'note' | 'figure' | 'line' | 'hidden';
  /** Stands over the value in a stacked row. */
  label?: string;
}

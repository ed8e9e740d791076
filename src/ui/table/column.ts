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
}

import type { Fields } from '@/basics/fields';
import type { Resolution } from '@/basics/resolution';
import type { EntryType } from '@/chronicle/log/entry';
import type { Consequence } from '@/chronicle/pools/consequences';

type DataOf<Type> = Type extends EntryType<infer Data> ? Data : never;

export interface Resolved<Type, F extends Fields = Record<never, never>> extends Resolution<DataOf<Type>, F> {
  /** Who spends, gains and suffers what. The data has them too, once there is any. */
  consequences: Consequence[];
}

import { useRef } from 'react';
import { alike } from '@/chronicle/plain';
import type { Chronicle } from '@/chronicle/state';
import { useSkein } from './store';

/** Data read from the chronicle, for one row of many. The row renders again only when that reads differently. */
export function useReading<T>(read: (state: Chronicle) => T): T {
  const last = useRef<{ state: Chronicle; read: typeof read; value: T }>(undefined);
  return useSkein(({ present: state }) => {
    const was = last.current;
    if (was?.state === state && was.read === read) return was.value;
    const value = read(state);
    last.current = { state, read, value: was && alike(was.value, value) ? was.value : value };
    return last.current.value;
  });
}

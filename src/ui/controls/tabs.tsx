import type { ReactNode } from 'react';
import { useRoute } from '@/ui/page/route';
import { Segmented } from './choices';

interface Props<T extends string> {
  label?: string;
  /** What each tab says, by its value and in order. */
  tabs: Partial<Record<T, ReactNode>>;
  value: T;
  onChange: (value: T) => void;
  className?: string;
}

/** Switches between the views of a panel, or the parts of a card. */
export function Tabs<T extends string>({ label = 'View', tabs, ...rest }: Props<T>) {
  const options = (Object.keys(tabs) as T[]).map((value) => ({ value, label: tabs[value] }));
  return <Segmented label={label} hideLabel options={options} {...rest} />;
}

export const tabNamed = <T extends string>(tabs: Record<T, ReactNode>, name: string | null): T | undefined =>
  (Object.keys(tabs) as T[]).find((tab) => tab === name);

/** The view that the address asks for, if any. It is kept there so that the Board and the palette can lead to it. */
export const useView = <T extends string>(tabs: Record<T, ReactNode>): T | undefined =>
  tabNamed(tabs, useRoute().parameters.get('view'));

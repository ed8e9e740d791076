// Which of the bottom bar's drawers is open.
import { create } from 'zustand';
import { showTray, useTray } from '@/app/tray';
import { useCompact, usePhone } from '@/ui/page/screen';

export type Drawer = 'due' | 'room' | 'cast' | 'more';

const useOpened = create<{ drawer?: Drawer }>(() => ({}));

export function showDrawer(drawer: Drawer | undefined): void {
  useOpened.setState({ drawer });
  if (drawer !== 'room') showTray(undefined);
}

export const closeDrawer = (): void => showDrawer(undefined);

/** A phone's trays are in the Room drawer, so a tray holds that open. A tablet has the scene bar instead. */
export function useDrawer(): Drawer | undefined {
  const [{ drawer }, tray, phone, compact] = [useOpened(), useTray(), usePhone(), useCompact()];
  if (phone) return tray ? 'room' : drawer;
  return compact && drawer !== 'room' ? drawer : undefined;
}

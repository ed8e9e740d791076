import { useSkein, type Skein } from '@/store/store';

export const showOverlay = (overlay: Skein['overlay']): void => useSkein.setState({ overlay });

export const closeOverlay = (): void => showOverlay(undefined);

export const toggleOverlay = (overlay: Skein['overlay']): void =>
  showOverlay(useSkein.getState().overlay === overlay ? undefined : overlay);

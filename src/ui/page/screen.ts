// What kind of screen this is. The variants in theme.css draw the same lines.
import { useSyncExternalStore } from 'react';

function media(query: string): () => boolean {
  let list: MediaQueryList | undefined;
  const matches = () => (list ??= globalThis.matchMedia?.(query))?.matches ?? false;
  function subscribe(listener: () => void) {
    list?.addEventListener('change', listener);
    return () => list?.removeEventListener('change', listener);
  }
  return function useMedia() {
    return useSyncExternalStore(subscribe, matches);
  };
}

/** A phone either way up, or a window zoomed until it holds as little. */
export const usePhone = media('(width < 48rem), (width < 75rem) and (height < 32rem)');

/** A phone or a tablet: there is no room for the menu beside the panel. */
export const useCompact = media('(width < 75rem)');

/** Tailwind's `max-sm`: there is room for one column only. */
export const useNarrow = media('(width < 40rem)');

/** There is room for Due beside the panel. */
export const useBroad = media('(width >= 75rem), (width >= 40rem) and (orientation: landscape)');

/** Keeps `--seen-height` at what an on-screen keyboard leaves of the window, which `dvh` does not tell. */
export function followKeyboard(): void {
  visualViewport?.addEventListener('resize', () => {
    const { height = innerHeight, scale = 1 } = visualViewport ?? {};
    document.documentElement.style.setProperty('--seen-height', `${height * scale}px`);
  });
}

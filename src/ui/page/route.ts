import { useSyncExternalStore } from 'react';

/** `popstate` comes within the click itself, a frame before `hashchange`. */
function onHashChange(listener: () => void): () => void {
  window.addEventListener('popstate', listener);
  return () => window.removeEventListener('popstate', listener);
}

/** `#/cards?paper=a4` is the route "cards" with one parameter. */
export function useRoute(): { route: string; parameters: URLSearchParams } {
  const [path = '', query] = useSyncExternalStore(onHashChange, () => location.hash).split('?');
  return { route: path.replace(/^#\/?|\/$/g, ''), parameters: new URLSearchParams(query) };
}

export function hrefOf(route: string, parameters: Record<string, string> = {}): string {
  const query = new URLSearchParams(parameters).toString();
  return `#/${route}${query && `?${query}`}`;
}

export function goTo(route: string, parameters?: Record<string, string>): void {
  location.hash = hrefOf(route, parameters);
}

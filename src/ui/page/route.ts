import { useSyncExternalStore } from 'react';

/** `popstate` comes within the click itself, a frame before `hashchange`. */
function onHashChange(listener: () => void): () => void {
  window.addEventListener('popstate', listener);
  return () => window.removeEventListener('popstate', listener);
}

/** `#/cards?paper=a4` is the route "cards" with one parameter, and `#/people/Ida` is "people" with the rest "Ida". */
export function useRoute(): { route: string; rest: string; parameters: URLSearchParams } {
  const [path = '', query] = useSyncExternalStore(onHashChange, () => location.hash).split('?');
  const [route = '', ...more] = path.replace(/^#\/?|\/$/g, '').split('/');
  return { route, rest: decoded(more.join('/')), parameters: new URLSearchParams(query) };
}

/** An address typed by hand may hold a bare "%". */
function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function hrefOf(route: string, parameters: Record<string, string> = {}): string {
  const query = new URLSearchParams(parameters).toString();
  return `#/${route}${query && `?${query}`}`;
}

export function goTo(route: string, parameters?: Record<string, string>): void {
  location.hash = hrefOf(route, parameters);
}

/** Opens a panel, and brings one part of it into view with the focus. */
export function goToPart(route: string, selector: string): void {
  function show() {
    const part = document.querySelector<HTMLElement>(selector);
    part?.focus({ preventScroll: true });
    part?.scrollIntoView();
  }
  if (location.hash === hrefOf(route)) return show();
  window.addEventListener('hashchange', show, { once: true });
  goTo(route);
}

import { useEffect } from 'react';

/** Names the tab. A browser also offers that name for a PDF of the page. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

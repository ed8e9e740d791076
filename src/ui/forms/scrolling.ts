import { usePhone } from '@/ui/page/screen';

/** A `ref` for a part that may open out of view. */
export const reveal = (part: HTMLElement | null): void => part?.scrollIntoView?.({ block: 'nearest' });

/** On a phone a form may be recorded from far down, and the next thing to do is at the top of the panel. */
export function useBackToTop(): () => void {
  const phone = usePhone();
  return () => {
    if (phone) document.querySelector('main')?.scrollTo(0, 0);
  };
}

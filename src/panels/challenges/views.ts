import { setDraft } from '@/store/drafts';
import { goTo } from '@/ui/route';

export const VIEWS = ['cast', 'concert', 'power', 'reach'] as const;
export type View = (typeof VIEWS)[number];
export const OPEN_CONCERT = 'challenge/open-concert';

export const show = (view: View): void => goTo('challenges', view === 'cast' ? {} : { view });

/** With no ritual, it opens the plan for a new concert. */
export function openConcert(ritual?: string): void {
  setDraft(OPEN_CONCERT, ritual);
  show('concert');
}

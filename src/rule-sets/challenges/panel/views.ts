import { setDraft } from '@/store/drafts';
import { goTo } from '@/ui/page/route';

export const VIEWS = { cast: 'Cast', concert: 'Concert', power: 'Power', reach: 'Reach' };
type View = keyof typeof VIEWS;
export const OPEN_CONCERT = 'challenge/open-concert';

export const show = (view: View): void => goTo('challenges', view === 'cast' ? {} : { view });

/** With no ritual, it opens the plan for a new concert. */
export function openConcert(ritual?: string): void {
  setDraft(OPEN_CONCERT, ritual);
  show('concert');
}

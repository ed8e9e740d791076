import { awayInWords, takeBreak } from '@/chronicle/log/amendments';
import { actionOf, voidById, type Action } from '@/chronicle/log/write';
import { runAction } from '@/store/actions';
import { useDraft } from '@/store/drafts';
import { ABSENCES, absencesSchema, type Absence } from '@/store/heartbeat';
import { Button } from '@/ui/controls/button';
import { Changes } from '@/ui/play/changes';

/** Asks whether time spent asleep or closed was play. The latest span comes first. */
export function AbsenceBanners() {
  const [absences, setAbsences] = useDraft(ABSENCES, absencesSchema, []);
  const absence: Absence | undefined = absences.at(-1);
  if (!absence) return null;
  const { from, to, brought, entry } = absence;
  const rule = (action?: Action) => () => {
    if (action) void runAction(action);
    setAbsences(absences.slice(0, -1));
  };
  return (
    <section aria-label="Time away" className="flex flex-wrap items-start gap-2 border-t bg-amber-wash px-4 py-2">
      <div className="min-w-0 flex-1 basis-80">
        <p className="font-semibold text-amber">
          Skein was asleep or closed for {awayInWords(absence)}.{' '}
          {entry ? 'That is taken as a break. Counting it would bring:' : 'The Live clocks counted it.'}
        </p>
        <Changes lines={brought} none={entry ? 'Nothing.' : 'Nothing ended or fell due.'} />
      </div>
      <Button onClick={rule()}>{entry ? 'Leave it as a break' : 'Keep'}</Button>
      {entry ? (
        <Button onClick={rule(voidById(entry))}>Count it</Button>
      ) : (
        <Button onClick={rule(actionOf(takeBreak, { from, to }))}>That was a break</Button>
      )}
    </section>
  );
}

import { awayInWords, takeBreak } from '@/chronicle/log/amendments';
import { actionOf, voidById, type Action } from '@/chronicle/log/write';
import { markRuledOn, useLatestAbsence } from '@/store/absences';
import { runAction } from '@/store/actions';
import { Button } from '@/ui/controls/button';
import { Changes } from '@/ui/play/changes';

/** Asks whether time spent asleep or closed was play, or another device’s jump ahead. The latest span comes first. */
export function AbsenceBanners() {
  const absence = useLatestAbsence();
  if (!absence) return null;
  const { from, to, brought, entry, isJump } = absence;
  const rule = (action?: Action) => () => {
    if (action) void runAction(action);
    markRuledOn(absence);
  };
  return (
    <section aria-label="Time away" className="flex flex-wrap items-start gap-2 border-t bg-amber-wash px-4 py-2">
      <div className="min-w-0 flex-1 basis-80">
        <p className="font-semibold text-amber">
          {isJump
            ? `Another device’s clock was ${awayInWords(absence)} ahead. That jump is taken as a break.`
            : `Skein was asleep or closed for ${awayInWords(absence)}. ${
                entry ? 'That is taken as a break. Counting it would bring:' : 'The Live clocks counted it.'
              }`}
        </p>
        {!isJump && <Changes lines={brought} none={entry ? 'Nothing.' : 'Nothing ended or fell due.'} />}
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

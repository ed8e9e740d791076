import { Check, LoaderCircle, TriangleAlert, WifiOff } from 'lucide-react';
import { withCommas } from '@/basics/words';
import { useCompany } from '@/store/company';
import { isHostKeeping, useHost } from '@/store/host';
import { isGuest, useSkein } from '@/store/store';

const NEEDS_YOU = 'font-semibold text-amber';
const SAVE_STATES = {
  saved: { words: 'Saved', Icon: Check, look: 'text-soft' },
  saving: { words: 'Saving', Icon: LoaderCircle, look: 'text-soft' },
  'read-only': { words: 'Read only', Icon: TriangleAlert, look: NEEDS_YOU },
  'not-saved': { words: 'Not saved', Icon: TriangleAlert, look: NEEDS_YOU },
};

/** Says where the last action is. Its width is fixed, so that its neighbours stay under the pointer. */
export function SaveStatus() {
  const { words, ...own } = SAVE_STATES[useSkein((skein) => skein.saveState)];
  const guest = useSkein(isGuest);
  const isCutOff = useCompany((company) => company.isCutOff) && guest;
  const waiting = useHost((host) => host.waiting);
  const isHeldUp = useHost((host) => !guest && !!host.waiting && !isHostKeeping(host));
  const width = useHost((host) => (guest || host.news ? 'min-w-68 compact:min-w-26' : 'min-w-20'));
  const { Icon, look } = isHeldUp ? SAVE_STATES['not-saved'] : own;
  return (
    <p
      role="status"
      className={`flex shrink-0 flex-wrap items-center justify-end gap-x-1 compact:w-26 compact:leading-5 ${width} ${look}`}
    >
      {isCutOff && look !== NEEDS_YOU ? (
        <WifiOff role="img" aria-hidden={false} aria-label="Out of touch" className="text-amber" />
      ) : (
        <Icon />
      )}
      <span>{words}</span>
      {waiting !== undefined && (
        <span className="whitespace-nowrap compact:w-full compact:text-right">
          <span className="compact:sr-only"> · </span>
          {waiting === 0 ? 'On the host' : `${withCommas(waiting)} waiting`}
          {waiting > 0 && <span className="compact:sr-only"> for the host</span>}
        </span>
      )}
    </p>
  );
}

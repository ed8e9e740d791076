import type { ComponentProps, ReactNode } from 'react';
import './foot.css';
import { RecordButton } from './submit';

interface Props extends Omit<ComponentProps<typeof RecordButton>, 'warned'> {
  /** The result so far, in a few words. In a narrow panel it stands beside the button, as the rest may be out of view. */
  gist: string | false | undefined;
  /** The requirements that are broken, which the form shows in full. The first stands over the gist. */
  broken: readonly (string | undefined)[];
  /** What must be read before recording, such as the consequences. */
  above?: ReactNode;
  /** Lesser buttons. */
  beside?: ReactNode;
}

/**
 * The button that records, kept in view. If the form has several cards, give it the class `one-hand`, and all that
 * lies between it and the foot `holds-foot`.
 */
export function Foot({ gist, broken, above, beside, ...button }: Props) {
  const warning = broken.find(Boolean);
  return (
    <div className="foot sticky bottom-0 z-10 -my-1 flex flex-wrap gap-x-2 gap-y-1.5 bg-card py-1">
      <div className="flex w-full flex-col gap-1.5 empty:hidden">{above}</div>
      <div className="foot-row flex grow" data-gist={gist || ''} data-warning={warning}>
        <RecordButton className="grow" warned={warning} {...button} />
      </div>
      {beside && <div className="flex flex-wrap gap-2 @max-3xl:*:grow">{beside}</div>}
    </div>
  );
}

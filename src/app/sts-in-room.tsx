import { UserRound, WifiOff } from 'lucide-react';
import { ELSEWHERE } from '@/chronicle/state';
import { useCompany } from '@/store/company';
import type { Company } from '@/store/host-protocol';
import { useSkein } from '@/store/store';

const MOST_NAMED = 2;

const inWords = ({ name, isInTouch }: Company[number]): string => (isInTouch ? name : `${name}, out of touch`);

/**
 * The other STs who are in a scene, or were when last heard from. An ST alone sees nothing. In company it is always one
 * line high and asks for no width, so that no button moves as STs go from room to room.
 */
export function StsInRoom({ scene }: { scene: string }) {
  const others = useCompany((company) => company.others);
  const scenes = useSkein((skein) => (others.length > 0 ? skein.present.scenes : undefined));
  if (others.length === 0) return null;
  const here = others
    .filter((st) => st.scene && (scenes?.[st.scene] ? st.scene : ELSEWHERE) === scene)
    .sort((a, b) => Number(a.isInTouch) - Number(b.isInTouch));
  const [shown, rest] = [here.slice(0, MOST_NAMED), here.slice(MOST_NAMED)];
  return (
    <span
      title={here.map(inWords).join('\n')}
      className="@container flex h-5.5 w-full items-center gap-1.5 not-compact:min-w-34"
    >
      {shown.map(({ device, name, isInTouch }) => (
        <span
          key={device}
          className={`flex max-w-max min-w-0 flex-1 items-center whitespace-nowrap ${isInTouch ? 'text-thread' : 'text-soft italic'}`}
        >
          {isInTouch ? (
            here.length === 1 && <UserRound className="mr-0.5 size-4" />
          ) : (
            <WifiOff className={`mr-0.5 size-4 ${here.length > 1 ? '' : '@min-[8.5rem]:@max-[10rem]:hidden'}`} />
          )}{' '}
          <bdi className="truncate">{name}</bdi>
          {!isInTouch && (
            <span className={here.length > 1 ? 'sr-only' : '@max-[8.5rem]:sr-only'}>, out of touch</span>
          )}{' '}
        </span>
      ))}
      {rest.length > 0 && (
        <span className="text-soft">
          <span aria-hidden>+{rest.length}</span>
          <span className="sr-only">{rest.map(inWords).join('; ')}</span>
        </span>
      )}
    </span>
  );
}

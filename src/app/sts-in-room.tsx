import { UserRound, WifiOff } from 'lucide-react';
import { ELSEWHERE } from '@/chronicle/state';
import { useCompany } from '@/store/company';
import { useSkein } from '@/store/store';

/** The other STs who are in a scene, or were when last heard from. An ST alone sees nothing. */
export function StsInRoom({ scene, className = '' }: { scene: string; className?: string }) {
  const others = useCompany((company) => company.others);
  const scenes = useSkein((skein) => (others.length > 0 ? skein.present.scenes : undefined));
  const here = others.filter((st) => st.scene && (scenes?.[st.scene] ? st.scene : ELSEWHERE) === scene);
  if (here.length === 0) return null;
  return (
    <span className={`flex min-w-0 gap-x-2 ${className}`}>
      {here.map(({ device, name, isInTouch }) => (
        <span
          key={device}
          className={`flex min-w-0 items-center gap-1 ${isInTouch ? 'text-thread' : 'text-soft italic'}`}
        >
          {isInTouch ? <UserRound /> : <WifiOff />} <bdi className="max-w-24 truncate">{name}</bdi>
          {!isInTouch && <span className="sr-only">, out of touch</span>}{' '}
        </span>
      ))}
    </span>
  );
}

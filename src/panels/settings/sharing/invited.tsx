import { QrCode } from 'lucide-react';
import { useCompany } from '@/store/company';
import type { Invited } from '@/store/host-protocol';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';

const NOT_JOINED = { unused: 'Has yet to join', lapsed: 'Lapsed, unused' };

interface Props {
  invited: Invited;
  isShown: boolean;
  toggle: () => void;
  withdraw: () => void;
}

export function InvitedRow({ invited: { id, name, state }, isShown, toggle, withdraw }: Props) {
  const guest = useCompany(({ others }) => others.find(({ invitation }) => invitation === id));
  const scene = useSkein(({ present }) => present.scenes[guest?.scene ?? '']?.name);
  const touch = guest?.isInTouch ? 'In touch' : 'Out of touch';
  const standing = guest || state === 'joined' ? `${touch}${scene ? ` · ${scene}` : ''}` : NOT_JOINED[state];
  return (
    <li className="flex items-center gap-2 border-t py-1.5">
      <p id={`invited-${id}`} className="mr-auto min-w-0">
        <bdi className="block truncate font-semibold">{name}</bdi>{' '}
        <span className={guest?.isInTouch ? 'text-good' : 'text-soft'}>{standing}</span>
      </p>
      {state !== 'lapsed' && (
        <Button icon={QrCode} aria-expanded={isShown} aria-describedby={`invited-${id}`} onClick={toggle}>
          Code
        </Button>
      )}
      <Button look="danger" aria-describedby={`invited-${id}`} onClick={withdraw}>
        Withdraw
      </Button>
    </li>
  );
}

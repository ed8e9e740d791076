import { LoaderCircle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useJoining } from '@/store/guest/join';
import { giveUpJoining } from '@/store/start';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { CannotConnect } from '@/ui/play/cannot-connect';
import { PasteInvitation } from '@/ui/play/paste-invitation';
import { useIsSlow } from './use-is-slow';

function Leave() {
  const name = useSkein((skein) => skein.chronicleId && skein.present.name);
  return <Button onClick={() => void giveUpJoining()}>{name ? `Back to “${name}”` : 'Go on without joining'}</Button>;
}

function Waiting({ address }: { address: string }) {
  const isSlow = useIsSlow();
  return (
    <>
      <LoaderCircle className="size-10! text-thread motion-safe:animate-spin" />
      <h1 className="text-2xl">Joining the chronicle</h1>
      <p className="text-soft">Asking the host at {address}</p>
      {isSlow && (
        <>
          <div role="alert" className="card flex flex-col gap-2">
            <p className="font-semibold">
              This is slow. Skein keeps trying. If it goes on, check that the host is running, and:
            </p>
            <CannotConnect />
          </div>
          <Leave />
        </>
      )}
    </>
  );
}

/** Takes the place of the app while an invitation is being taken up, and if it is refused. */
export function Joining({ children }: { children: ReactNode }) {
  const { address, refusal } = useJoining();
  if (!address && !refusal) return children;
  return (
    <main className="mx-auto flex min-h-dvh max-w-lg flex-col items-center justify-center gap-4 p-4 text-center">
      {address ? (
        <Waiting address={address} />
      ) : (
        <>
          <TriangleAlert className="size-10! text-amber" />
          <h1 className="text-2xl">Skein could not join</h1>
          <p role="alert" className="text-lg">
            {refusal}
          </p>
          <PasteInvitation />
          <Leave />
        </>
      )}
    </main>
  );
}

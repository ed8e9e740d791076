import { UserRoundPlus } from 'lucide-react';
import { useId, useState } from 'react';
import * as v from 'valibot';
import type { Result } from '@/basics/problem';
import { useDraft } from '@/store/drafts';
import { useHost } from '@/store/host';
import { guestName, type Links } from '@/store/host-protocol';
import { invite, linksOf, withdraw } from '@/store/invitations';
import { isGuest, isReadOnly, useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Card, Refusal } from '@/ui/page/layout';
import { InviteCode } from './invite-code';
import { InvitedRow } from './invited';

function Invitations() {
  const chronicle = useSkein((skein) => skein.chronicleId);
  const { invitations = [], guestTrouble } = useHost((host) => host.news) ?? {};
  const invited = invitations.filter((each) => each.chronicle === chronicle);
  const [name, setName] = useDraft('settings/their-name', v.string(), '');
  const [isAsking, setAsking] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  // Not a draft, which is stored: a key is kept nowhere but in the host's folder.
  const [shown, setShown] = useState<Links & { name: string }>();
  const box = useId();

  async function ask<T>(asking: Promise<Result<T>>): Promise<T | undefined> {
    setAsking(true);
    const result = await asking;
    setAsking(false);
    setRefusal(result.ok ? undefined : result.problem.message);
    return result.ok ? result.value : undefined;
  }
  async function submit(): Promise<void> {
    const read = v.safeParse(guestName, name);
    if (!read.success) return setRefusal(read.issues[0].message);
    const links = await ask(invite(read.output));
    if (!links) return;
    setShown({ ...links, name: read.output });
    setName(undefined);
  }
  async function toggle(id: string, name: string): Promise<void> {
    const links = id === shown?.id ? undefined : await ask(linksOf(id));
    setShown(links && { ...links, name });
  }
  async function withdrawOne(id: string): Promise<void> {
    if (await ask(withdraw(id))) setShown((now) => (now?.id === id ? undefined : now));
  }

  const problem = refusal ?? (invited.length > 0 ? guestTrouble : undefined);
  return (
    <Card title="Other STs">
      <div className="split">
        <form
          aria-label="Invite"
          className="flex flex-col gap-1"
          onSubmit={(event) => {
            event.preventDefault();
            if (!isAsking) void submit();
          }}
        >
          <label htmlFor={box} className="text-soft">
            Their name
          </label>
          <div className="flex gap-2">
            <input
              id={box}
              className="input"
              autoComplete="off"
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
            <Button type="submit" look="primary" icon={UserRoundPlus} className="shrink-0">
              Invite an ST
            </Button>
          </div>
          {problem && <Refusal>{problem}</Refusal>}
        </form>
        <p className="text-soft">
          They play from their phone, with nothing to install. They get every secret in this chronicle, and keep what
          they got even if you withdraw them.
        </p>
      </div>
      {shown && (
        <InviteCode key={shown.id} {...shown} state={invited.find(({ id }) => id === shown.id)?.state ?? 'unused'} />
      )}
      <ul aria-label="Invitations" className="grid gap-x-4 empty:hidden @3xl:grid-cols-2">
        {invited.map((each) => (
          <InvitedRow
            key={each.id}
            invited={each}
            isShown={each.id === shown?.id}
            toggle={() => void toggle(each.id, each.name)}
            withdraw={() => void withdrawOne(each.id)}
          />
        ))}
      </ul>
    </Card>
  );
}

/** Only the host's own page invites, so an ST with the file alone sees none of this. */
export function OtherSts() {
  const isHosted = useHost((host) => !!host.news);
  const isOwn = useSkein((skein) => !isGuest(skein) && !isReadOnly(skein));
  return isHosted && isOwn ? <Invitations /> : null;
}

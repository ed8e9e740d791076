import { Check, Copy } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { Invited, Links } from '@/store/host-protocol';
import { Button } from '@/ui/controls/button';
import { Warning } from '@/ui/page/layout';
import { CannotConnect } from '@/ui/play/cannot-connect';
import { QrCode } from './qr-code';

const WORDS = {
  unused: ['scans this with their phone’s camera', 'It lets one device in, within the hour. Show it to nobody else.'],
  joined: ['has joined', 'This opens the chronicle again, on their device alone.'],
  lapsed: ['did not join within the hour', 'This no longer works. Invite them again.'],
};

/** One invitation, as a code and a link, at whichever of this computer's addresses is chosen. */
export function InviteCode({ name, links, state }: Links & Pick<Invited, 'name' | 'state'>) {
  const [doing, hint] = WORDS[state];
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.querySelector('svg')?.scrollIntoView({ block: 'nearest' });
  }, []);
  const [chosen, choose] = useState(0);
  const [copied, setCopied] = useState<string>();
  const link = links[chosen]?.link ?? '';
  const addressOf = (each: string) => new URL(each).hostname;
  const copy = () =>
    void navigator.clipboard.writeText(link).then(
      () => setCopied(link),
      () => undefined,
    );
  return (
    <div ref={box} className="flex flex-wrap items-start justify-center gap-4 rounded-xl bg-well p-3">
      <QrCode text={link} label={`The code for ${name}`} />
      <div className="flex min-w-0 flex-1 basis-64 flex-col gap-2">
        <h3 className="text-xl">
          <bdi>{name}</bdi> {doing}
        </h3>
        <p className="text-soft">{hint}</p>
        <div className="flex gap-2">
          <input
            readOnly
            aria-label="Invite link"
            className="input"
            value={link}
            onFocus={({ target }) => target.select()}
          />
          <Button icon={copied === link ? Check : Copy} className="w-28 shrink-0" onClick={copy}>
            {copied === link ? 'Copied' : 'Copy'}
          </Button>
        </div>
        {links.length > 1 && (
          <label className="flex items-center gap-2">
            <span className="text-soft">Address</span>
            <select className="input" value={chosen} onChange={({ target }) => choose(Number(target.value))}>
              {links.map((each, place) => (
                <option key={place} value={place}>
                  {addressOf(each.link)} ({each.network}){place === 0 && ', the likeliest'}
                </option>
              ))}
            </select>
          </label>
        )}
        {addressOf(link).startsWith('127.') && (
          <Warning>No phone can reach this address, which is on no network.</Warning>
        )}
        <h4 className="mt-1 font-semibold">If the phone cannot connect</h4>
        <div className="text-soft">
          <CannotConnect />
        </div>
      </div>
    </div>
  );
}

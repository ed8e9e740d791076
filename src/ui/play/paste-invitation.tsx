import { useId, useState } from 'react';
import { join } from '@/store/guest/join';
import { readLink } from '@/store/invite-link';
import { Button } from '@/ui/controls/button';
import { Refusal } from '@/ui/page/layout';

/** What is typed here holds a key, so it is not kept as a draft. */
export function PasteInvitation() {
  const [link, setLink] = useState('');
  const [refusal, setRefusal] = useState<string>();
  const box = useId();
  return (
    <form
      aria-label="Join"
      className="flex w-full max-w-xl flex-col gap-1 text-left"
      onSubmit={(event) => {
        event.preventDefault();
        const read = readLink(link);
        setRefusal(read.ok ? undefined : read.problem.message);
        if (read.ok) void join(link);
      }}
    >
      <label htmlFor={box} className="text-soft">
        Paste an invitation
      </label>
      <div className="flex gap-2">
        <input
          id={box}
          className="input"
          inputMode="url"
          autoComplete="off"
          autoCapitalize="none"
          placeholder="http://…"
          value={link}
          onChange={({ target }) => setLink(target.value)}
        />
        <Button type="submit">Join</Button>
      </div>
      {refusal && <Refusal>{refusal}</Refusal>}
    </form>
  );
}

import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface Props {
  title: string;
  /** What is set inside, so that nothing counts unseen while it is shut. */
  summary?: string;
  /** Holds it open, as while a field inside cannot be read. */
  faulty?: boolean;
  children: ReactNode;
}

/** Rarer inputs, one click away. */
export function Disclosure({ title, summary, faulty, children }: Props) {
  const [opened, setOpened] = useState(false);
  const open = opened || faulty === true;
  return (
    <div className="border-t pt-1">
      <button
        type="button"
        className="flex min-h-7 w-full items-center gap-1.5 rounded-md text-left hover:bg-raised touch:min-h-11"
        aria-expanded={open}
        onClick={() => setOpened(!open)}
      >
        <ChevronRight className={`text-soft ${open ? 'rotate-90' : ''}`} />
        <span className="shrink-0">{title}</span>{' '}
        <span className="ml-auto min-w-0 text-right text-soft">{summary}</span>
      </button>
      {open && <div className="flex flex-col gap-2 py-2">{children}</div>}
    </div>
  );
}

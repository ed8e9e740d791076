import { TriangleAlert } from 'lucide-react';
import { useId, type ReactNode } from 'react';

interface Titled {
  title: ReactNode;
  /** Buttons beside the title. */
  actions?: ReactNode;
  children: ReactNode;
  className?: string;
}

/** A panel's frame. With `fill` it is as tall as the window, for a table that scrolls inside it. */
export function Page({ title, actions, children, fill }: Titled & { fill?: boolean }) {
  return (
    <div className={`@container flex flex-col gap-4 p-4 phone:gap-3 phone:p-2 ${fill ? 'md:h-full md:min-h-128' : ''}`}>
      <div className="flex flex-wrap items-center gap-2">
        <h1 className="mr-auto min-w-0 text-2xl phone:pl-1">{title}</h1>
        {actions}
      </div>
      {children}
    </div>
  );
}

/** A `tight` one leaves more room, for a form that must fit the window. */
export function Card({ title, actions, children, tight, className = '' }: Titled & { tight?: boolean }) {
  const id = useId();
  return (
    <section aria-labelledby={id} className={`${tight ? 'card-tight' : 'card flex flex-col gap-3'} ${className}`}>
      <div className="flex flex-wrap items-center gap-2">
        <h2 id={id} className="mr-auto min-w-0 text-xl">
          {title}
        </h2>
        {actions}
      </div>
      {children}
    </section>
  );
}

export function Empty({ children }: { children: ReactNode }) {
  return <p className="rounded-xl border border-dashed p-4 text-center text-soft">{children}</p>;
}

/** Why something was refused. */
export function Refusal({ id, children }: { id?: string; children: ReactNode }) {
  return (
    <p id={id} role="alert" className="text-bad">
      {children}
    </p>
  );
}

/** Something that the ST should know, and may pass. */
export function Warning({ children }: { children: ReactNode }) {
  return (
    <p className="flex gap-2 rounded-lg bg-amber-wash px-3 py-1.5 text-amber">
      <TriangleAlert className="mt-0.5" />
      <span className="min-w-0">{children}</span>
    </p>
  );
}

export const Warnings = ({ of }: { of: readonly string[] }) =>
  [...new Set(of)].map((warning) => <Warning key={warning}>{warning}</Warning>);

import type { ReactNode } from 'react';

interface PartProps {
  title: ReactNode;
  /** Stays on the heading's page. Only Chromium keeps a heading with what follows it unless one box holds both. */
  first: ReactNode;
  children: ReactNode;
}

export const Part = ({ title, first, children }: PartProps) => (
  <section>
    <div className="break-inside-avoid">
      <h2>{title}</h2>
      {first}
    </div>
    {children}
  </section>
);

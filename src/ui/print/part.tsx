import type { ReactNode } from 'react';

interface PartProps {
  title: ReactNode;
  /** Stays on the heading's page. Only Chromium keeps a heading with what follows it unless one box holds both. */
  first: ReactNode;
  children: ReactNode;
  heading?: 'h2' | 'h3';
}

export const Part = ({ title, first, children, heading: Heading = 'h2' }: PartProps) => (
  <section>
    <div className="break-inside-avoid">
      <Heading>{title}</Heading>
      {first}
    </div>
    {children}
  </section>
);

import type { ReactNode } from 'react';
import './st-paper.css';

export const PAPERS = { letter: 'Letter', a4: 'A4' };
const FOR_STORYTELLERS = 'For Storytellers only';

interface Props {
  paper: keyof typeof PAPERS;
  title: string;
  subtitle: string;
  className: string;
  children: ReactNode;
}

/** Sets up the printed pages, each of which says whom it is for. */
export const StPages = ({ paper }: Pick<Props, 'paper'>) => (
  <style>{`@page { size: ${paper}; margin: 0.55in; @bottom-center { content: "${FOR_STORYTELLERS} · Page " counter(page) " of " counter(pages); font: 8pt sans-serif } }`}</style>
);

/** A paper that holds secrets. It starts a page, and runs on to as many as it needs. */
export const StPaper = ({ paper, title, subtitle, className, children }: Props) => (
  <div className={`paper st-paper ${className}`} data-paper={paper}>
    <header>
      <b>{title}</b> <span>{`${subtitle} · ${FOR_STORYTELLERS}`}</span>
    </header>
    {children}
  </div>
);

import { useLayoutEffect, useRef, type ReactNode } from 'react';
import './st-paper.css';

export const PAPERS = { letter: 'Letter', a4: 'A4' };
const FOR_STORYTELLERS = 'For Storytellers only';
/** In inches, as are the pages. */
const MARGIN = 0.55;
const HEIGHTS = { letter: 11, a4: 11.69 };
/** The last sets 8 pt at under 7, which is as small as reads in a dim hall. */
const SCALES = [1, 0.95, 0.9, 0.85];
/** A printer's lines are not quite the screen's. */
const SPARE = 0.15;

interface Props {
  paper: keyof typeof PAPERS;
  title: string;
  subtitle: string;
  className: string;
  /** It is set a little smaller, if that brings it on to one page. */
  onePage?: boolean;
  children: ReactNode;
}

/** Sets up the printed pages, each of which says whom it is for. */
export const StPages = ({ paper }: Pick<Props, 'paper'>) => (
  <style>{`@page { size: ${paper}; margin: ${MARGIN}in; @bottom-center { content: "${FOR_STORYTELLERS} · Page " counter(page) " of " counter(pages); font: 8pt sans-serif } }`}</style>
);

/** A paper that holds secrets. It starts a page, and runs on to as many as it needs. */
export function StPaper({ paper, title, subtitle, className, onePage, children }: Props) {
  const sheet = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [sheet.current, body.current];
    if (!onePage || !outer || !inner) return;
    const fits = (scale: number) => {
      inner.style.zoom = String(scale);
      const { top, width } = outer.getBoundingClientRect();
      // A narrow window shows the whole paper smaller.
      const inch = (96 * width) / outer.offsetWidth;
      return (inner.getBoundingClientRect().bottom - top) / inch <= HEIGHTS[paper] - MARGIN - SPARE;
    };
    if (!SCALES.some(fits)) inner.style.zoom = '';
  });
  return (
    <div ref={sheet} className={`paper st-paper ${className}`} data-paper={paper}>
      <header>
        <b>{title}</b> <span>{`${subtitle} · ${FOR_STORYTELLERS}`}</span>
      </header>
      <div ref={body}>{children}</div>
    </div>
  );
}

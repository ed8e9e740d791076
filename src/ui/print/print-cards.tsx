// 5 × 3 inch cards, and the sheets that they are cut from. Lengths are points, and agree with print.css.
import type { ReactElement } from 'react';
import { counted } from '@/basics/words';
import { runsRightToLeft } from './print-direction';
import { canvasMeasure, cssFont } from './print-fonts';
import { layOut, LEADING, ROW_GAP, type Row } from './print-layout';

export const PAPERS = { index: 'Index cards', letter: 'Letter', a4: 'A4' };
type Paper = keyof typeof PAPERS;

/** As lengths, since Safari ignores `landscape`. */
const PAGE_SIZES = { index: '5in 3in', letter: '11in 8.5in', a4: '297mm 210mm' };
const A_SHEET = { index: 1, letter: 4, a4: 4 };
/** A little less than the card has, since a printer's text is never quite the screen's. */
const WIDTH = 318;
const HEIGHT = 151;
const FIGURES_HEIGHT = 25;
const HEADING_GAP = 7;
const BADGE = { size: 13, bold: true };
const BADGE_PADDING = 11;
const SMALL = { size: 8 };

export interface CardText {
  id: string | number;
  badge?: string;
  title: string;
  /** Which kind of card it is, in its corner. */
  kind: string;
  rows: readonly Row[];
  /** Short facts, along the foot of its first face. One with no value has a box to tick. */
  figures?: readonly (readonly [label: string, value?: string | number])[];
}

/** The faces of these cards, in order, with continuations. */
export function cardFaces(cards: readonly CardText[]): ReactElement[] {
  const measure = canvasMeasure();
  return cards.flatMap(({ id, badge, title: name, kind, rows, figures }) => {
    const corner = Math.max(...[kind, 'Card 00 of 000'].map(measure({ ...SMALL, bold: true })));
    const badgeWidth = badge ? measure(BADGE)(badge) + BADGE_PADDING + HEADING_GAP : 0;
    const room = {
      width: WIDTH,
      titleWidth: WIDTH - badgeWidth - corner - HEADING_GAP,
      firstHeight: HEIGHT - (figures ? FIGURES_HEIGHT : 0),
      height: HEIGHT,
    };
    const { title, titleSize, size, labelWidth, faces } = layOut(name, rows, room, measure);
    return faces.map((face, place) => (
      <article key={`${id} ${place}`} className="index-card" style={{ font: cssFont(SMALL, 1.1) }}>
        <header>
          {badge && <b style={{ font: cssFont(BADGE) }}>{badge}</b>}
          <h2 style={{ font: cssFont({ size: titleSize, bold: true, serif: true }) }}>{title}</h2>
          <p>
            {kind}
            {faces.length > 1 && <b>{`\nCard ${place + 1} of ${faces.length}`}</b>}
          </p>
        </header>
        <div className="card-rows" style={{ font: cssFont({ size }, LEADING), gap: `${ROW_GAP}pt` }}>
          {face.map(({ label, text, bold }, index) => (
            <p key={index}>
              <span style={{ width: `${labelWidth}pt` }}>{label} </span>
              <bdi dir={runsRightToLeft(text) ? 'rtl' : 'ltr'}>{bold ? <b>{text}</b> : text}</bdi>
            </p>
          ))}
        </div>
        {figures && place === 0 && (
          <footer>
            {figures.map(([label, value]) => (
              <p key={label}>
                {label} <b>{value ?? <span className="mt-[1pt] inline-block size-[10pt] border align-top" />}</b>
              </p>
            ))}
          </footer>
        )}
      </article>
    ));
  });
}

/** "5 cards on 2 sheets." */
export const deckInWords = (count: number, paper: Paper): string =>
  `${counted(count, 'card')}${paper === 'index' ? ', one a page' : ` on ${counted(Math.ceil(count / A_SHEET[paper]), 'sheet')}`}. Print one-sided, in landscape, at 100%.`;

/** Marks in the margin, in line with each cut of a sheet that has one or two rows. */
function CutMarks({ rows }: { rows: number }) {
  const across = [0, 216, 432].slice(0, rows + 1).map((y) => `M-15 ${y}h11M724 ${y}h11`);
  const down = [0, 360, 720].map((x) => `M${x} -22v18M${x} ${rows * 216 + 4}v18`);
  return (
    <svg aria-hidden viewBox="-16 -24 752 480">
      <path d={[...across, ...down].join('')} />
    </svg>
  );
}

export function Deck({ paper, faces }: { paper: Paper; faces: readonly ReactElement[] }) {
  const each = A_SHEET[paper];
  const sheets = Array.from({ length: Math.ceil(faces.length / each) }, (_, at) =>
    faces.slice(at * each, (at + 1) * each),
  );
  return (
    <>
      <style>{`@page { size: ${PAGE_SIZES[paper]}; margin: 0 }`}</style>
      <div className="deck" data-paper={paper}>
        {sheets.map((sheet, index) => (
          <div key={index} className="paper">
            {paper !== 'index' && <CutMarks rows={Math.ceil(sheet.length / 2)} />}
            {sheet}
          </div>
        ))}
      </div>
    </>
  );
}

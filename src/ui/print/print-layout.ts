// Breaks a card's text into lines and cards by arithmetic, so that a thousand cards cost no reflow. Lengths are points.
import { closedOnEach, directed } from './print-direction';

export interface Font {
  size: number;
  bold?: boolean;
  serif?: boolean;
}

/** Gives the ruler for a font. */
export type Measure = (font: Font) => (text: string) => number;

/** A short fixed label, and text of any length beside it. */
export interface Row {
  label: string;
  text: string;
  bold?: boolean;
}

/** The room that a card's frame leaves. Its first face may have less height than those that continue it. */
interface Room {
  width: number;
  titleWidth: number;
  firstHeight: number;
  height: number;
}

interface Layout {
  title: string;
  titleSize: number;
  size: number;
  labelWidth: number;
  /** One for each piece of card. The text of these rows holds its line breaks. */
  faces: Row[][];
}

export const LEADING = 1.2;
export const ROW_GAP = 2;
const SMALLEST = 8;
const LARGER = [12, 11, 10, 9, 8.5];
const TITLE_SIZES = [15, 13, 11];
const SMALLEST_TITLE = 10;
const CONTINUED = '(cont.)';
const SPLITTERS = (['word', 'grapheme'] as const).map((granularity) => new Intl.Segmenter('en', { granularity }));

/** Lines no wider than `width`. Typed line breaks are kept, but never more than one blank line in a row. */
export function wrap(text: string, width: number, widthOf: (text: string) => number): string[] {
  const lines: string[] = [];
  let [line, used] = ['', 0];
  function endLine() {
    if (line || lines.at(-1)) lines.push(line);
    [line, used] = ['', 0];
  }
  function add(piece: string, space: string, depth: number) {
    const wide = widthOf(piece);
    const splitter = wide > width && SPLITTERS[depth];
    if (splitter) {
      // A run wider than a line breaks between words, as Thai and Japanese need, and failing that between letters.
      for (const { segment, index } of splitter.segment(piece)) add(segment, index === 0 ? space : '', depth + 1);
      return;
    }
    // Letters that kern, or join as in Arabic, are not as wide together as apart.
    const joins = depth === SPLITTERS.length;
    const together = joins ? widthOf(line + space + piece) : used + widthOf(space) + wide;
    if (line && together > width) endLine();
    [line, used] = line ? [line + space + piece, together] : [piece, wide];
  }
  for (const typed of directed(text)
    .trim()
    .split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/)) {
    for (const word of typed.split(/[ \t]+/)) if (word) add(word, ' ', 0);
    endLine();
  }
  return closedOnEach(lines);
}

function flow(rows: readonly Row[], size: number, room: Room, measure: Measure) {
  const labelWidth = size * 0.6 + Math.max(...[CONTINUED, ...rows.map(({ label }) => label)].map(measure({ size })));
  let face: Row[] = [];
  const faces = [face];
  let left = room.firstHeight;
  for (const { label, text, bold } of rows) {
    const lines = wrap(text, room.width - labelWidth, measure({ size, bold }));
    for (let next = 0; next < lines.length;) {
      const count = Math.min(lines.length - next, Math.floor(left / (size * LEADING)));
      if (count < 1) {
        faces.push((face = []));
        left = room.height;
        continue;
      }
      face.push({ label: next === 0 ? label : CONTINUED, text: lines.slice(next, next + count).join('\n'), bold });
      left -= count * size * LEADING + ROW_GAP;
      next += count;
    }
  }
  return { size, labelWidth, faces };
}

/** The largest text that fits one card, or else the smallest on as many as it takes. */
export function layOut(name: string, given: readonly Row[], room: Room, measure: Measure): Layout {
  const ruler = (size: number) => measure({ size, bold: true, serif: true });
  const oneLine = name.trim().replace(/\s+/g, ' ');
  const titleSize = TITLE_SIZES.find((size) => ruler(size)(oneLine) <= room.titleWidth) ?? SMALLEST_TITLE;
  // A name that is too long for the heading begins there, and is given whole below.
  const fits = ruler(titleSize)(oneLine) <= room.titleWidth;
  const title = fits ? oneLine : `${wrap(oneLine, room.titleWidth - ruler(titleSize)(' …'), ruler(titleSize))[0]} …`;
  const rows = fits ? given : [{ label: 'Name', text: name, bold: true }, ...given];

  const smallest = flow(rows, SMALLEST, room, measure);
  for (const size of smallest.faces.length === 1 ? LARGER : []) {
    const larger = flow(rows, size, room, measure);
    if (larger.faces.length === 1) return { title, titleSize, ...larger };
  }
  return { title, titleSize, ...smallest };
}

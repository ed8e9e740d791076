import type { Font, Measure } from './print-layout';

const SANS = "Helvetica, Arial, 'Liberation Sans', sans-serif";
const SERIF = "Georgia, 'Liberation Serif', serif";
const POINTS_A_PIXEL = 0.75;

/** The one description of a font, for both the page and the ruler, so that they get the same from any laptop. */
export const cssFont = ({ size, bold, serif }: Font, leading = 1): string =>
  `${bold ? 700 : 400} ${size}pt/${leading} ${serif ? SERIF : SANS}`;

function remembering<T>(work: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    let result = known.get(key);
    if (result === undefined) known.set(key, (result = work(key)));
    return result;
  };
}

/** Measures on a canvas, set up as `.index-card` is in print.css. Both kern, since Safari's canvas always does. Each word is measured once in each font. */
export function canvasMeasure(): Measure {
  const ruler = remembering((font) => {
    const context = document.createElement('canvas').getContext('2d');
    if (!context) throw new Error('This browser cannot measure text.');
    Object.assign(context, { font, textRendering: 'geometricPrecision' });
    return remembering((text) => context.measureText(text).width * POINTS_A_PIXEL);
  });
  return (font) => ruler(cssFont(font));
}

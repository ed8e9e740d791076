import { expect, test } from 'vitest';
import { isolated } from '@/basics/direction';
import { runsRightToLeft } from '@/ui/print/print-direction';
import { wrap } from '@/ui/print/print-layout';

const widthOf = (text) => text.replace(/[\u2066-\u2069]/g, '').length;
const shown = (lines) =>
  lines.map((line) => line.replaceAll('\u2067', '<rtl>').replaceAll('\u2066', '<ltr>').replaceAll('\u2069', '</>'));

test('right-to-left text keeps its direction on every line, even one that begins in another script', () => {
  const lines = wrap(isolated('הדלת נפתחת VIP נכנס.'), 10, widthOf);
  expect(shown(lines)).toEqual(['<rtl>הדלת נפתחת</>', '<rtl>VIP נכנס.</>']);
  expect(runsRightToLeft(lines.join('\n'))).toBe(true);
});

test('a name that is broken over lines takes none of Skein’s words with it', () => {
  const lines = wrap(`by ${isolated('דוד בן ישי')} and 2 more`, 10, widthOf);
  expect(shown(lines)).toEqual(['by <rtl>דוד בן</>', '<rtl>ישי</> and 2', 'more']);
  expect(runsRightToLeft(lines.join('\n'))).toBe(false);
});

test('text that only mentions such a name runs left to right', () =>
  expect(shown(wrap(isolated('Ask for דוד'), 20, widthOf))).toEqual(['<ltr>Ask for דוד</>']));

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { layOut, LEADING, ROW_GAP, wrap, type Measure } from '@/ui/print/print-layout';

/** Every code unit is half as wide as the text is high. */
const measure: Measure =
  ({ size }) =>
  (text) =>
    (text.length * size) / 2;
const letters = (text: string) => text.length;
const ROOM = { width: 318, titleWidth: 200, firstHeight: 126, height: 151 };
const bare = (text: string) => text.replace(/\s/g, '');
const effect = (words: number) => [{ label: 'Effect', text: 'word '.repeat(words) }];

describe('wrap', () => {
  it('breaks between words', () => {
    expect(wrap('the door is  opened', 8, letters)).toEqual(['the door', 'is', 'opened']);
  });

  it('keeps typed line breaks, but no more than one blank line', () => {
    expect(wrap('\none\r\ntwo\n\n\n\nthree\n', 20, letters)).toEqual(['one', 'two', '', 'three']);
  });

  it('breaks a long run at its hyphens, or else between letters, and never inside a letter', () => {
    expect(wrap('north-by-northwest', 10, letters)).toEqual(['north-by-', 'northwest']);
    expect(wrap('a bcdefghij', 4, letters)).toEqual(['a bc', 'defg', 'hij']);
    expect(wrap('e\u0301'.repeat(3), 3, letters)).toEqual(Array(3).fill('e\u0301'));
  });

  it('allows for letters that are wider when joined', () => {
    const joined = (text: string) => (text.length > 1 ? text.length * 2 : text.length);
    expect(wrap('ههههه', 4, joined)).toEqual(['هه', 'هه', 'ه']);
  });
});

describe('layOut', () => {
  it('shrinks text to 8 pt before it takes a second card', () => {
    const shape = (words: number) => {
      const { size, faces } = layOut('Ward', effect(words), ROOM, measure);
      return [size, faces.map((face) => face.map(({ label }) => label))];
    };
    expect(shape(5)).toEqual([12, [['Effect']]]);
    expect(shape(100)).toEqual([10, [['Effect']]]);
    expect(shape(182)).toEqual([8, [['Effect']]]);
    expect(shape(183)).toEqual([8, [['Effect'], ['(cont.)']]]);
  });

  it('loses no letter, overfills no card and leaves none blank', () => {
    const piece = fc.constantFrom(' ', ' ', '\n', '\n\n', '\t', 'door', 'x'.repeat(150), '扉が開いたら', 'باب', '🔥');
    const text = fc.array(piece, { maxLength: 200, size: 'max' }).map((pieces) => pieces.join(''));
    fc.assert(
      fc.property(text, fc.array(text, { minLength: 1, maxLength: 4 }), (name, texts) => {
        const rows = texts.map((each) => ({ label: 'Effect', text: `a${each}` }));
        const { title, titleSize, size, labelWidth, faces } = layOut(name, rows, ROOM, measure);
        const printed =
          (title.endsWith('…') ? '' : title) + faces.flatMap((face) => face.map((row) => row.text)).join('');
        expect(bare(printed)).toBe(bare(name + rows.map((row) => row.text).join('')));
        expect(measure({ size: titleSize })(title)).toBeLessThanOrEqual(ROOM.titleWidth);
        for (const [place, face] of faces.entries()) {
          const lines = face.flatMap((row) => row.text.split('\n'));
          const height = lines.length * size * LEADING + (face.length - 1) * ROW_GAP;
          expect(bare(lines.join(''))).not.toBe('');
          expect(height).toBeLessThanOrEqual(place === 0 ? ROOM.firstHeight : ROOM.height);
          expect(labelWidth + Math.max(...lines.map(measure({ size })))).toBeLessThanOrEqual(ROOM.width);
        }
      }),
      { seed: 53, numRuns: 60 },
    );
  });
});

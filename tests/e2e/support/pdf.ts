import type { Page } from '@playwright/test';
import { getDocumentProxy } from 'unpdf';

// PDF.js adds a method to `Iterator` as it loads, and Node 20 has the prototype but not the name.
(globalThis as { Iterator?: unknown }).Iterator ??= {
  prototype: Object.getPrototypeOf(Object.getPrototypeOf([].values())),
};

/** Lengths are points. */
export interface PrintedPage {
  size: [width: number, height: number];
  text: string;
  /** Each piece of text, measured from the top left of the page. */
  pieces: { text: string; left: number; right: number; top: number; bottom: number; size: number }[];
}

/** Prints the page as the browser's own menu would, and reads the PDF. */
export const printed = async (page: Page) => pagesOf(await page.pdf({ preferCSSPageSize: true }));

export async function pagesOf(file: Uint8Array): Promise<PrintedPage[]> {
  const pdf = await getDocumentProxy(new Uint8Array(file));
  return Promise.all(
    Array.from({ length: pdf.numPages }, async (_, index): Promise<PrintedPage> => {
      const sheet = await pdf.getPage(index + 1);
      const { width, height } = sheet.getViewport({ scale: 1 });
      const pieces = (await sheet.getTextContent()).items.flatMap((item) => {
        if (!('str' in item) || !item.str.trim()) return [];
        const [size = 0, , , , left = 0, baseline = 0] = item.transform as number[];
        const bottom = height - baseline + size / 4;
        return { text: item.str, left, right: left + item.width, top: bottom - size, bottom, size };
      });
      const text = pieces.map((piece) => piece.text).join(' ');
      return { size: [Math.round(width), Math.round(height)], text: text.normalize('NFKC'), pieces };
    }),
  );
}

export const textOf = (pages: readonly PrintedPage[]): string => pages.map(({ text }) => text).join(' ');

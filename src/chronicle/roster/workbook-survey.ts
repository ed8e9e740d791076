// What read-excel-file does not tell: which sheets are hidden, how far each reaches, and which cells hold errors.
import { Parser } from 'saxen';

interface Listener {
  open(tag: string, attribute: (name: string) => string | undefined): void;
  text?(tag: string, text: string): void;
  close?(tag: string): void;
}

const unprefixed = (name: string): string => name.slice(name.indexOf(':') + 1);

function walk(xml: Uint8Array | undefined, listener: Listener): void {
  const parser = new Parser();
  let inside = '';
  parser.on('openTag', (tag, attributes, decode) => {
    inside = unprefixed(tag);
    listener.open(inside, (name) => {
      const all = attributes();
      const value = all[name] ?? Object.entries(all).find(([each]) => unprefixed(each) === name)?.[1];
      return value && decode(value);
    });
  });
  parser.on('text', (text, decode) => listener.text?.(inside, decode(text)));
  parser.on('closeTag', (tag) => {
    inside = '';
    listener.close?.(unprefixed(tag));
  });
  parser.parse(new TextDecoder().decode(xml));
}

interface Tab {
  name: string;
  /** Counted from 1. */
  place: number;
  hidden: boolean;
  /** Where its cells are kept. A chart has none. */
  path: string | undefined;
}

export function tabsOf(parts: Record<string, Uint8Array>): Tab[] {
  const paths = new Map<string | undefined, string>();
  walk(parts['xl/_rels/workbook.xml.rels'], {
    open(tag, attribute) {
      if (tag !== 'Relationship' || !attribute('Type')?.endsWith('/worksheet')) return;
      const target = attribute('Target') ?? '';
      paths.set(attribute('Id'), target.startsWith('/') ? target.slice(1) : `xl/${target}`);
    },
  });
  const tabs: Tab[] = [];
  walk(parts['xl/workbook.xml'], {
    open(tag, attribute) {
      const name = tag === 'sheet' && attribute('name');
      if (!name) return;
      const hidden = (attribute('state') ?? 'visible') !== 'visible';
      tabs.push({ name, place: tabs.length + 1, hidden, path: paths.get(attribute('id')) });
    },
  });
  return tabs;
}

/** Rows and columns are counted from 1. */
interface Place {
  address: string;
  row: number;
  column: number;
}

export interface Survey {
  /** The filled cells that lie furthest down and furthest right. Formatting alone fills nothing. */
  lowest: Place;
  rightmost: Place;
  /** The library gives these as empty: errors, and formulas that were saved with no result. */
  unread: (Place & { text: string })[];
}

function placeOf(address: string): Place {
  const [, letters = '', digits] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  if (!digits) throw new Error(`“${address}” is no cell.`);
  const column = letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { address, row: Number(digits), column };
}

const LAST_ROW = 2 ** 20;

export function surveyOf(xml: Uint8Array | undefined): Survey {
  const corner = placeOf('A1');
  const survey: Survey = { lowest: corner, rightmost: corner, unread: [] };
  let cell: { address: string; type?: string; value?: string; formula?: string } | undefined;
  walk(xml, {
    open(tag, attribute) {
      // The library makes every row up to this number, filled or not.
      if (tag === 'row' && Number(attribute('r')) > LAST_ROW) throw new Error('No sheet has that many rows.');
      if (tag === 'c') cell = { address: attribute('r') ?? '', type: attribute('t') };
    },
    text(tag, text) {
      if (cell && (tag === 'v' || tag === 't')) cell.value = text;
      else if (cell && tag === 'f') cell.formula = text;
    },
    close(tag) {
      if (tag !== 'c' || !cell) return;
      const { address, type, value, formula } = cell;
      // A formula's result may be empty text.
      const unworked = value === undefined && formula !== undefined && type !== 'str';
      if (value === undefined && !unworked) return;
      const place = placeOf(address);
      if (place.row > survey.lowest.row) survey.lowest = place;
      if (place.column > survey.rightmost.column) survey.rightmost = place;
      if (unworked || type === 'e') survey.unread.push({ ...place, text: value ?? `=${formula}` });
    },
  });
  return survey;
}

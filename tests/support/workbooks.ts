// Workbooks with only the parts that a reader needs.
import { strToU8, zipSync } from 'fflate';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export const textCell = (address: string, text: string) =>
  `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;

/** A cell that begins with "<" is XML already. */
export const rowsOf = (...rows: string[][]) =>
  rows
    .map((cells, index) => {
      const xml = cells.map((cell, column) =>
        cell.startsWith('<') ? cell : textCell(`${'ABCDEFGH'[column]}${index + 1}`, cell),
      );
      return `<row r="${index + 1}">${xml.join('')}</row>`;
    })
    .join('');

/** A sheet with no `rows` is a chart. */
export function workbookOf(...sheets: { name: string; rows?: string; state?: string }[]) {
  const kinds = sheets.map(({ rows }) => (rows === undefined ? 'chartsheet' : 'worksheet'));
  const tabs = sheets.map(
    ({ name, state = 'visible' }, n) => `<sheet name="${name}" sheetId="${n + 1}" state="${state}" r:id="s${n}"/>`,
  );
  const links = kinds.map(
    (kind, n) => `<Relationship Id="s${n}" Type="${RELATIONS}/${kind}" Target="${kind}s/${n}.xml"/>`,
  );
  const parts = [
    ['xl/workbook.xml', `<workbook xmlns:r="${RELATIONS}"><sheets>${tabs.join('')}</sheets></workbook>`],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${links.join('')}</Relationships>`],
    ...kinds.map((kind, n) => [
      `xl/${kind}s/${n}.xml`,
      `<${kind}><sheetData>${sheets[n]!.rows ?? ''}</sheetData></${kind}>`,
    ]),
  ];
  return Buffer.from(zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml!)])), { level: 1 }));
}

import { readFileSync } from 'node:fs';
import { readRosterFile } from '@/chronicle/roster/file';
import { must } from '@/rules/problem';

export const TEMPLATE = readFileSync('public/roster-template.csv', 'utf8');
export const WORKBOOK = readFileSync('tests/fixtures/roster.xlsx');

export const tryReading = (content: BlobPart) => readRosterFile(new Blob([content]));
export const reading = async (content: BlobPart) => must(await tryReading(content));

import { readFileSync } from 'node:fs';
import { must } from '@/basics/problem';
import { readRosterFile } from '@/chronicle/roster/file';
import { TRAITS } from './engine';

export const TEMPLATE = readFileSync('public/roster-template.csv', 'utf8');
export const WORKBOOK = readFileSync('tests/fixtures/roster.xlsx');

export const tryReading = (content: BlobPart) => readRosterFile(new Blob([content]), TRAITS);
export const reading = async (content: BlobPart) => must(await tryReading(content));

import { readFileSync } from 'node:fs';

/** The formats that people have. */
export const RELEASED = [1, 2];

/** What a browser and a host's folder stored in each. Format 1 had no host, and format-one.ts lays out its storage. */
export const STORED = RELEASED.slice(1).map((version) => ({
  version,
  ...JSON.parse(readFileSync(`tests/fixtures/stored-v${version}.json`, 'utf8')),
}));

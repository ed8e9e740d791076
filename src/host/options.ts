import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import { ok, refuse, type Result } from '@/basics/problem';

const USUAL_PORT = '5180';
const USUAL_FOLDER = envPaths('skein', { suffix: '' }).data;

export const HELP = `Usage: skein [--port N] [--data DIR] [--no-open]

Serves Skein at http://localhost:${USUAL_PORT}, to this computer only, and keeps its chronicles on disk.

  --port N    Use another port.
  --data DIR  Keep chronicles in this folder. Otherwise it is $SKEIN_DATA, or
              ${USUAL_FOLDER}
  --no-open   Do not open the browser.
  --version   Print the version.
  --help      Print this text.`;

export interface Options {
  port: number;
  folder: string;
  opens: boolean;
  asks?: 'help' | 'version';
}

const FLAG = { type: 'boolean' } as const;
const TEXT = { type: 'string' } as const;
const OPTIONS = { port: TEXT, data: TEXT, 'no-open': FLAG, help: FLAG, version: FLAG };

export function readOptions(args: string[], env: NodeJS.ProcessEnv): Result<Options> {
  let values;
  try {
    ({ values } = parseArgs({ args, options: OPTIONS }));
  } catch (error) {
    return refuse('usage', `${(error as Error).message}\n\n${HELP}`);
  }
  const { port = USUAL_PORT, data = env.SKEIN_DATA || USUAL_FOLDER } = values;
  if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65_535) {
    return refuse('port', `--port takes a number from 1 to 65535, not "${port}".`);
  }
  if (data.trim() === '') return refuse('data', '--data takes the path of a folder.');
  const asks = (['help', 'version'] as const).find((flag) => values[flag]);
  return ok({ port: Number(port), folder: resolve(data), opens: !values['no-open'], asks });
}

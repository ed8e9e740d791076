import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import { ok, refuse, type Result } from '@/basics/problem';

export const EVERYWHERE = '0.0.0.0';
const USUAL_PORT = '5180';
const USUAL_FOLDER = envPaths('skein', { suffix: '' }).data;

export const HELP = `Usage: skein [--port N] [--data DIR] [--share-on ADDRESS:PORT] [--no-open]

Serves Skein at http://localhost:${USUAL_PORT}, and keeps its chronicles on disk. No other
computer can reach it until you invite an ST.

  --port N    Use another port.
  --data DIR  Keep chronicles in this folder. Otherwise it is $SKEIN_DATA, or
              ${USUAL_FOLDER}
  --share-on ADDRESS:PORT
              Listen for invited STs here. Otherwise it is the next port, on every network.
  --no-open   Do not open the browser.
  --version   Print the version.
  --help      Print this text.`;

export interface ShareOn {
  address: string;
  port: number;
}

export interface Options {
  port: number;
  shareOn: ShareOn;
  folder: string;
  opens: boolean;
  asks?: 'help' | 'version';
}

const FLAG = { type: 'boolean' } as const;
const TEXT = { type: 'string' } as const;
const OPTIONS = { port: TEXT, data: TEXT, 'share-on': TEXT, 'no-open': FLAG, help: FLAG, version: FLAG };

const isPort = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= 65_535;

function readShareOn(text: string): ShareOn | undefined {
  const [, named = '', port = ''] = /^\[?(.*?)\]?:(\d+)$/.exec(text) ?? [];
  const address = named === 'localhost' ? '127.0.0.1' : named;
  return isIP(address) && isPort(port) ? { address, port: Number(port) } : undefined;
}

export function readOptions(args: string[], env: NodeJS.ProcessEnv): Result<Options> {
  let values;
  try {
    ({ values } = parseArgs({ args, options: OPTIONS }));
  } catch (error) {
    return refuse('usage', `${(error as Error).message}\n\n${HELP}`);
  }
  const { port = USUAL_PORT, data = env.SKEIN_DATA || USUAL_FOLDER } = values;
  if (!isPort(port)) return refuse('port', `--port takes a number from 1 to 65535, not "${port}".`);
  const given = values['share-on'];
  const shareOn = given === undefined ? { address: EVERYWHERE, port: Number(port) + 1 } : readShareOn(given);
  if (!shareOn)
    return refuse('share-on', `--share-on takes an address and a port, as 192.168.1.20:5181, not "${given}".`);
  if (data.trim() === '') return refuse('data', '--data takes the path of a folder.');
  const asks = (['help', 'version'] as const).find((flag) => values[flag]);
  return ok({ port: Number(port), shareOn, folder: resolve(data), opens: !values['no-open'], asks });
}

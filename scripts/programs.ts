// Finds the programs that browser tests run, and installs Debian's where it may.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export interface Program {
  name: string;
  /** The environment variable that gives its path. */
  setting: string;
  /** Sought on the PATH. */
  commands: string[];
  /** Sought after the PATH. */
  places?: string[];
  /** Debian's. */
  packages: string[];
  /** Installs it where apt cannot. */
  download?: () => void;
}

function find({ commands, places = [] }: Program): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((dir) => commands.map((name) => join(dir, name)));
  return [...onPath, ...places].find((path) => existsSync(path));
}

function install({ packages, download }: Program): void {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return download?.();
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
  execFileSync('apt-get', ['update'], options);
  execFileSync('apt-get', ['install', '-y', '--no-install-recommends', ...packages], options);
}

/** The program's path, installed first if there is none. Throws rather than let its tests be skipped. */
export function pathOf(program: Program): string {
  const { name, setting, packages } = program;
  const given = process.env[setting];
  if (given) {
    if (!existsSync(given)) throw new Error(`${setting} is set to ${given}, but there is no such file.`);
    return given;
  }
  let cause: unknown;
  try {
    if (!find(program)) install(program);
  } catch (error) {
    cause = error;
  }
  const path = find(program);
  if (path) return path;
  const advice = `Install it (on Debian: sudo apt-get install ${packages.join(' ')}), or set ${setting} to its path.`;
  throw new Error(`${name} was not found, and could not be installed. ${advice}`, { cause });
}

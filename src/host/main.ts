// The `skein` command.
import { existsSync, readFileSync } from 'node:fs';
import { VERSION } from '@/store/version';
import { GuestListener } from './guest-listener';
import { Host } from './host';
import { listen } from './listener';
import { HELP, readOptions, type Options } from './options';

/** From the built command, which is in bin/. */
const packaged = (path: string) => new URL(path, new URL('..', import.meta.url));

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

async function openBrowser(url: string): Promise<void> {
  const byHand = () => console.log('Open that address in your browser.');
  const { default: open } = await import('open');
  await open(url).then((opener) => opener.on('error', byHand), byHand);
}

async function serve({ port, shareOn, folder, opens }: Options): Promise<void> {
  if (!existsSync(packaged('dist/index.html'))) fail('Skein is not built. Run "npm run build" first.');
  const url = `http://localhost:${port}`;
  const page = readFileSync(packaged('dist/index.html'), 'utf8');
  const host = new Host(folder, new GuestListener(page, shareOn), (message) => console.error(message));
  // The port comes first, so that a second Skein that cannot have it leaves the folder alone.
  await listen(host, page, port).catch((error: NodeJS.ErrnoException) =>
    fail(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is taken. If Skein is already running, open ${url}. Otherwise choose another with --port.`
        : `Skein cannot use port ${port}: ${error.message}`,
    ),
  );
  const isNew = !existsSync(folder);
  await host.start();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void host.stop().then(() => process.exit()));
  console.log(
    `Skein is at ${url} (Ctrl-C stops it).\nChronicles are kept in ${folder}${isNew ? ' (a new folder)' : ''}`,
  );
  if (opens) await openBrowser(url);
}

const options = readOptions(process.argv.slice(2), process.env);
if (!options.ok) fail(options.problem.message);
else if (options.value.asks === 'help') console.log(HELP);
else if (options.value.asks === 'version') console.log(VERSION);
else await serve(options.value);

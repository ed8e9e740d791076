import { cleanUp, startHost, temporaryFolder } from '../../support/host';

/** Runs the `skein` command, on a free port and a temporary folder, for as long as `work` takes. */
export async function serving(command: string[], cwd: string, work: (url: string, port: number) => Promise<void>) {
  const host = await startHost({ command, cwd, data: temporaryFolder() });
  await work(host.url, host.port).finally(cleanUp);
}

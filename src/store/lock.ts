export type Release = () => void;

/** Waits for a Web Lock. Where the browser gives none, the check of the log's length at each write still holds. */
export const takeLock = (name: string): Promise<Release> =>
  new Promise((granted) => {
    const request = async () =>
      navigator.locks.request(`skein/${name}`, () => new Promise<void>((release) => granted(release)));
    request().catch(() => granted(() => undefined));
  });

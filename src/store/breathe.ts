/** Lets keys and paints in during long work. A timer would be slowed in a hidden tab, and workers fail from file://. */
export const breathe = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (message) => {
      port1.close();
      resolve(message);
    };
    port2.postMessage(undefined);
  });

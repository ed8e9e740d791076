import type { Steps } from '@/basics/steps';

/** A timer would be slowed in a hidden tab, and workers fail from file://. */
const breathe = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (message) => {
      port1.close();
      resolve(message);
    };
    port2.postMessage(undefined);
  });

/** Lets keys and paints in before each step. */
export async function stepByStep<T>(steps: Steps<T>, onStep?: (share: number) => void): Promise<T> {
  for (;;) {
    await breathe();
    const step = steps.next();
    if (step.done) return step.value;
    onStep?.(step.value);
  }
}

/** For an effect: starts the work, and gives what calls it off. */
export function inBackground<T>(steps: Steps<T>, onDone?: (result: T) => void): () => void {
  let isWanted = true;
  void stepByStep(steps).then((result) => isWanted && onDone?.(result));
  return () => {
    isWanted = false;
    steps.return(undefined as T);
  };
}

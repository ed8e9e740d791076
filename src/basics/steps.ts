/** Long work that pauses now and then, to give the share of it that is done. */
export type Steps<T> = Generator<number, T>;

/** Does all the steps at once. */
export function finished<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

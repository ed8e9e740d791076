/** Only what is frozen is sure to stay as it is: a replay changes its own copy of the state in place. */
const isFixed = (value: unknown): boolean => Object.isFrozen(value);

const areSame = (one: readonly unknown[], other: readonly unknown[]): boolean =>
  one.length === other.length && one.every((each, place) => each === other[place]);

/**
 * A pure function that keeps its last result for each first argument, while the others stay the same too. An action
 * leaves most of the state the same frozen objects, so little has to be worked out again.
 */
export function remembered<Subject extends object, Rest extends unknown[], T>(
  derive: (subject: Subject, ...rest: Rest) => T,
): (subject: Subject, ...rest: Rest) => T {
  const known = new WeakMap<Subject, { rest: Rest; result: T }>();
  return (subject, ...rest) => {
    const last = known.get(subject);
    if (last && areSame(last.rest, rest)) return last.result;
    const result = derive(subject, ...rest);
    if (isFixed(subject) && rest.every(isFixed)) known.set(subject, { rest, result });
    return result;
  };
}

/** Keeps one result, while each of the `inputs` that decide it stays the same. */
export function lastResult<T>(): (inputs: readonly unknown[], derive: () => T) => T {
  let last: { inputs: readonly unknown[]; result: T } | undefined;
  return (inputs, derive) => {
    if (last && areSame(last.inputs, inputs)) return last.result;
    const result = derive();
    if (inputs.every(isFixed)) last = { inputs, result };
    return result;
  };
}

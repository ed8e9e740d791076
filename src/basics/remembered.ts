/** Only what is frozen is sure to stay as it is: a replay changes its own copy of the state in place. */
const isFixed = (value: unknown): boolean => Object.isFrozen(value);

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
    if (last && last.rest.every((each, place) => each === rest[place])) return last.result;
    const result = derive(subject, ...rest);
    if (isFixed(subject) && rest.every(isFixed)) known.set(subject, { rest, result });
    return result;
  };
}

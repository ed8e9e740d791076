export const heldTo = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export const sumOf = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Every whole number from `first` to `last`, both included. */
export const range = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

export const atLeastNone = (value: number): number => Math.max(0, value);

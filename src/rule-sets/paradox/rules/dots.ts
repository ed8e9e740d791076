/** One item for each of 1 to 5 dots. */
export type ByDots<T> = readonly [T, T, T, T, T];

export const atDots = <T>(items: ByDots<T>, dots: number): T => items[dots - 1] ?? items[4];

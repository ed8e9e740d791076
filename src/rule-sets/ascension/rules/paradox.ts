export const VULGARITIES = ['coincidental', 'vulgar', 'witnessed'] as const;
export type Vulgarity = (typeof VULGARITIES)[number];

/** Paradox for an Effect whose highest Sphere is `sphere`: `times` × Sphere + `plus`. */
export interface ParadoxRate {
  times: number;
  plus: number;
}

/** Dusk's table, which hung spells and challenges borrow. */
export const PARADOX_RATES: Record<'cast' | 'botch', Record<Vulgarity, ParadoxRate>> = {
  cast: { coincidental: { times: 0, plus: 0 }, vulgar: { times: 1, plus: 0 }, witnessed: { times: 1, plus: 1 } },
  botch: { coincidental: { times: 1, plus: 0 }, vulgar: { times: 1, plus: 1 }, witnessed: { times: 2, plus: 2 } },
};

export const paradoxAt = ({ times, plus }: ParadoxRate, sphere: number): number => times * sphere + plus;

/** What a mage's pool calls for, if it is above 3. */
export const poolFlag = (pool: number): string | undefined =>
  pool > 3 ? 'A backlash is as likely to be weird as to hurt.' : undefined;

/** What one gain of Paradox calls for, if it is above 5. */
export const gainFlag = (gain: number): string | undefined =>
  gain > 5 ? 'A gain that big draws Paradox spirits.' : undefined;

/** A gain for a line in the Log, with its flag: "+6 Paradox. A gain that big draws Paradox spirits." */
export const gainInWords = (gain: number): string =>
  [gain > 0 ? `+${gain} Paradox` : 'no Paradox', gainFlag(gain)].filter(Boolean).join('. ');

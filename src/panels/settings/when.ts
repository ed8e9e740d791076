import type { Made } from '@/store/catalogue';

export const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

const HOW = { begun: 'Begun', restored: 'Restored from a backup', copied: 'Copied', joined: 'Joined as a guest' };

export const madeInWords = ({ how, at }: Made): string => `${HOW[how]} on ${WHEN.format(at)}`;

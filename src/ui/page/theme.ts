import { readLocal, writeLocal } from '@/store/local';

type Theme = 'dark' | 'light';

/** The theme belongs to the laptop, not to a chronicle. */
export const storedTheme = (): Theme => (readLocal('app', 'theme') === 'light' ? 'light' : 'dark');

export function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  writeLocal('app', 'theme', theme);
}

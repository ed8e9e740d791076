import { choice, whole } from '@/basics/fields';
import { defineTrait } from '@/chronicle/people/traits';
import { PATHS } from '@/rule-sets/paradox/rules/anomaly';
import { VICES } from '@/rule-sets/paradox/rules/branding';

export const path = defineTrait('path', 'Awakening', choice('Path', PATHS));
export const vice = defineTrait('vice', 'Awakening', choice('Vice', VICES));
export const wisdom = defineTrait('wisdom', 'Awakening', whole('Wisdom', 0, 10));

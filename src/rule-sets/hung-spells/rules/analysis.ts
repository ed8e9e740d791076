import { sphereLevels, type Spheres } from '@/rule-sets/ascension/rules/spheres';

export const FINDINGS = ['spheres', 'effect', 'strength', 'triggers', 'bypass'] as const;
export type Finding = (typeof FINDINGS)[number];

export const SEEING_PRIME = { prime: 1 };

/** The successes that each finding takes, by how well the analyst knows the spell's Spheres. */
export const GRASPS = {
  'Could cast it': { effect: 1, strength: 2, triggers: 3, bypass: 4 },
  'Has each Sphere, some too low': { spheres: 1, triggers: 4 },
  'Lacks one of its Spheres': { triggers: 4 },
} satisfies Record<string, Partial<Record<Finding, number>>>;
type Grasp = keyof typeof GRASPS;

function graspOf(spell: Spheres, analyst: Spheres): Grasp {
  const levels = sphereLevels(spell).map(({ sphere, level }) => ({ level, has: analyst[sphere] ?? 0 }));
  if (levels.some(({ has }) => has === 0)) return 'Lacks one of its Spheres';
  return levels.some(({ has, level }) => has < level) ? 'Has each Sphere, some too low' : 'Could cast it';
}

/** Without Prime there is nothing to see. */
export function analyse({ spell, analyst, successes }: { spell: Spheres; analyst: Spheres; successes: number }) {
  const grasp = graspOf(spell, analyst);
  const steps: Partial<Record<Finding, number>> = analyst.prime ? GRASPS[grasp] : {};
  return { grasp, learns: FINDINGS.filter((finding) => successes >= (steps[finding] ?? Infinity)) };
}

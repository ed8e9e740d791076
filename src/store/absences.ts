// Spans of time that the ST has yet to rule on. Each is ruled on once, in any tab.
import * as v from 'valibot';
import { sharedValue } from './local';
import { useSkein } from './store';

const absenceSchema = v.object({
  from: v.number(),
  to: v.number(),
  /** What counting it brings. */
  brought: v.array(v.string()),
  /** The break that has already been recorded for it. */
  entry: v.optional(v.string()),
  /** No time passed: another device's clock was ahead. */
  isJump: v.optional(v.boolean()),
});
type Absence = v.InferOutput<typeof absenceSchema>;

const absences = sharedValue('absences', v.array(absenceSchema), []);

function replaceAbsence({ from }: Absence, by: Absence[]): void {
  const { chronicleId } = useSkein.getState();
  absences.write(chronicleId, [...absences.read(chronicleId).filter((each) => each.from !== from), ...by]);
}

export const noteAbsence = (absence: Absence): void => replaceAbsence(absence, [absence]);
export const markRuledOn = (absence: Absence): void => replaceAbsence(absence, []);

export const useLatestAbsence = (): Absence | undefined =>
  absences.useValue(useSkein((skein) => skein.chronicleId)).at(-1);

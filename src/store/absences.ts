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
  /** It is asked about until the next night starts. */
  night: v.optional(v.number()),
});
type Absence = v.InferOutput<typeof absenceSchema>;

const absences = sharedValue('absences', v.array(absenceSchema), []);

function replaceAbsence({ from }: Absence, by: Absence[]): void {
  const { chronicleId } = useSkein.getState();
  absences.write(chronicleId, [...absences.read(chronicleId).filter((each) => each.from !== from), ...by]);
}

export const noteAbsence = (absence: Absence): void =>
  replaceAbsence(absence, [{ ...absence, night: useSkein.getState().present.night.number }]);
export const markRuledOn = (absence: Absence): void => replaceAbsence(absence, []);

export function useLatestAbsence(): Absence | undefined {
  const tonight = useSkein((skein) => skein.present.night.number);
  return absences.useValue(useSkein((skein) => skein.chronicleId)).findLast(({ night = tonight }) => night === tonight);
}

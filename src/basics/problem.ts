/** Why some input was refused. `code` is for programs; `message` names the cause for the ST. */
export interface Problem {
  readonly code: string;
  readonly message: string;
}

export type Result<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problem: Problem };

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const refuse = (code: string, message: string): Result<never> => ({ ok: false, problem: { code, message } });

/** For input that the program itself wrote, where a problem is a bug. */
export function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.problem.message);
  return result.value;
}

// The lists that forms keep as drafts, such as who or what is ticked.
import * as v from 'valibot';

export const textsSchema = v.array(v.string());
export const numbersSchema = v.array(v.number());

import * as v from 'valibot';
import { ok, refuse, type Result } from '@/basics/problem';
import type { Engine } from '@/chronicle/engine';
import { entrySchema, type Entry } from './entry';
import { wrongPart } from './wrong-part';

/** Checks one stored entry by itself, so that the answer is the same whatever else has arrived. */
export function checkEntry(engine: Engine, stored: unknown): Result<Entry> {
  if (!v.is(entrySchema, stored)) {
    return refuse('not-an-entry', `it is not an entry: ${wrongPart(entrySchema, stored)}`);
  }
  const known = engine.types.get(stored.type);
  if (!known) return refuse('unknown-type', `its type, “${stored.type}”, is unknown`);
  const wrong = wrongPart(known.type.schema, stored.data);
  return wrong ? refuse('bad-data', `its data is wrong: ${wrong}`) : ok(stored);
}

import * as v from 'valibot';
import { field } from '@/basics/fields';
import { ok } from '@/basics/problem';

/** The id of an entry, or of something that an entry made. */
export const idSchema = v.pipe(v.string(), v.regex(/^[a-z][\w.-]*$/));

/** A field that holds a person's id. Forms show it as the person picker. */
export const personRef = (label: string) =>
  field<string>(idSchema, { label, control: 'person', format: String, parse: ok });

/** A field that holds a scene's id. */
export const sceneRef = (label: string) =>
  field<string>(idSchema, { label, control: 'scene', format: String, parse: ok });

export const bearerSchema = v.variant('kind', [
  v.object({ kind: v.literal('person'), id: personRef('On') }),
  v.object({ kind: v.literal('scene'), id: sceneRef('On') }),
]);

export const NO_PERSON = 'That person is not on the roster.';
export const NO_SCENE = 'That scene is not open.';

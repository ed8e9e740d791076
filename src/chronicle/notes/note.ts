import * as v from 'valibot';
import { text } from '@/basics/fields';
import { listed } from '@/basics/words';
import { defineEntry } from '@/chronicle/log/entry';
import { idSchema } from '@/chronicle/references';
import type { RuleSetRecord } from '@/chronicle/rule-set-record';

export const noteText = text('Note', { long: true });

const schema = v.object({ text: noteText, scene: idSchema, people: v.array(idSchema) });
export type Note = v.InferOutput<typeof schema>;

/**
 * The ST's own words, on a room or on people in it. It files nothing in the state, from which all that players see is
 * made; and it stands even if its scene has ended.
 */
export const writeNote = defineEntry({
  type: 'note.write',
  schema,
  apply: () => undefined,
  describe: (note, name) =>
    `Note on ${note.people.length > 0 ? listed(note.people.map(name), 6) : name(note.scene)}: ${note.text}`,
  recap: () => 'Note',
});

export const notebook: RuleSetRecord = { id: 'notes', title: 'Notes', entries: [writeNote] };

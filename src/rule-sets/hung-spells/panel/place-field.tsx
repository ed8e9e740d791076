import { useMemo, type ComponentProps } from 'react';
import * as v from 'valibot';
import { unmarked } from '@/basics/direction';
import { text } from '@/basics/fields';
import { roomsOf } from '@/rule-sets/hung-spells/record/rooms';
import { useChronicle } from '@/store/store';
import { Field } from '@/ui/forms/field';

/** Offers the chronicle's rooms, and takes any words. */
export function PlaceField(props: ComponentProps<typeof Field>) {
  const state = useChronicle();
  const schema = useMemo(() => v.optional(text('Place', { suggest: roomsOf(state).map(unmarked) })), [state]);
  return <Field {...props} schema={schema} />;
}

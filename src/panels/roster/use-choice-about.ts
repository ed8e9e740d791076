import { useState } from 'react';

/** Like `useState`, but what was chosen about one file, sheet or paste never carries over to another. */
export function useChoiceAbout<T>(subject: object, atFirst: T): [T, (choice: T) => void] {
  const [made, setMade] = useState<{ subject: object; choice: T }>();
  return [made?.subject === subject ? made.choice : atFirst, (choice) => setMade({ subject, choice })];
}

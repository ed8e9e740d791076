/** For an `Autocomplete.Root` whose list is in the page's flow, comes already filtered, and follows the keys alone. */
export const INLINE_LIST = {
  inline: true,
  mode: 'none',
  autoHighlight: 'always',
  keepHighlight: true,
  highlightItemOnHover: false,
} as const;

// The linter's rule for which folder may import which. docs/architecture.md gives the shape.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, posix, relative, sep } from 'node:path';

/** Each may import only from those before it. */
const LAYERS = ['basics', 'chronicle', 'store', 'ui', 'rule-sets', 'panels', 'app', 'host'];
/** The folders under rule-sets/ that a game's rule sets share. Any other folder there is a rule set. */
const GAMES = ['awakening', 'ascension'];
const PARTS = ['rules', 'record', 'panel'];
const IMPURE = /^(react|react-dom|zustand|idb|lucide-react|@base-ui|@tanstack)(\/|$)/;

/** Where a path under src/ lies. `set` and `part` are for files within a rule set's folder. */
function placeOf(path) {
  const [layer, second, third] = path.split('/');
  return layer === 'rule-sets' && third ? { layer, set: second, part: third } : { layer };
}

const isPure = ({ layer, part }) =>
  ['basics', 'chronicle'].includes(layer) || (layer === 'rule-sets' && part !== 'panel');

/** A rule set's game is the shared folder that its descriptor draws on. */
function gameOf(src, set) {
  const descriptor = join(src, 'rule-sets', set, 'record', 'index.ts');
  const text = existsSync(descriptor) ? readFileSync(descriptor, 'utf8') : '';
  return GAMES.find((game) => text.includes(`'@/rule-sets/${game}/`));
}

function objection(src, file, specifier) {
  const from = placeOf(file);
  if (specifier.startsWith('../')) return 'Import from another folder as @/folder/file.';
  if (!/^(@|\.)\//.test(specifier)) {
    return isPure(from) && IMPURE.test(specifier) ? `This folder is pure, so it cannot use ${specifier}.` : undefined;
  }
  const to = placeOf(specifier.startsWith('@/') ? specifier.slice(2) : posix.join(posix.dirname(file), specifier));
  if (!LAYERS.includes(from.layer)) return `src/${from.layer} has no place in the shape.`;
  if (LAYERS.indexOf(to.layer) > LAYERS.indexOf(from.layer)) return `${from.layer} cannot import from ${to.layer}.`;
  if (isPure(from) && !isPure(to)) return 'This folder is pure, so it cannot import the store or React parts.';
  if (from.layer === 'panels' && to.layer === 'rule-sets') return 'These panels know no rule set.';
  if (!from.set || to.layer !== 'rule-sets') return undefined;
  if (to.set !== from.set && (!to.set || GAMES.includes(from.set) || to.set !== gameOf(src, from.set))) {
    return 'A rule set imports only from itself and its own game’s shared folder.';
  }
  return PARTS.indexOf(to.part) > PARTS.indexOf(from.part)
    ? `${from.part}/ cannot import from ${to.part}/.`
    : undefined;
}

function create(context) {
  let src = dirname(context.filename);
  while (!src.endsWith(`${sep}src`) && dirname(src) !== src) src = dirname(src);
  const file = relative(src, context.filename).replaceAll(sep, '/');
  const check = ({ source }) => {
    const message = typeof source?.value === 'string' && objection(src, file, source.value);
    if (message) context.report({ node: source, message });
  };
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
  };
}

export default { meta: { name: 'skein' }, rules: { shape: { create } } };

// Lucide ships each icon as keyed elements, drawn by a runtime whose options Skein never uses. That comes to
// 7 kB of the built file. The build keeps lucide's drawings, and turns each into the data of one path.
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';

type Shape = [tag: string, attributes: Record<string, string>];

const DRAWER = fileURLToPath(new URL('../src/ui/built/path-icon.tsx', import.meta.url));

function outline([tag, attributes]: Shape): string | undefined {
  const { d = '', points, fill } = attributes;
  const number = (name: string) => Number(attributes[name] ?? 0);
  if (fill) return undefined;
  // A path's first move is absolute, even in lower case. After another path it must start from the origin.
  if (tag === 'path') return d.replace(/^m/, 'M0 0m');
  if (tag === 'line') return `M${number('x1')} ${number('y1')} ${number('x2')} ${number('y2')}`;
  if (tag === 'polyline') return `M${points}`;
  if (tag === 'circle') {
    const r = number('r');
    return `M${number('cx')} ${number('cy')}m-${r} 0a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0-${2 * r} 0`;
  }
  if (tag === 'rect') {
    const r = number('rx');
    const [across, down, turn] = [number('width') - 2 * r, number('height') - 2 * r, `a${r} ${r} 0 0 1`];
    return `M${number('x') + r} ${number('y')}h${across}${turn} ${r} ${r}v${down}${turn}-${r} ${r}h-${across}${turn}-${r}-${r}v-${down}${turn} ${r}-${r}`;
  }
  return undefined;
}

/** The data of one path that strokes all of these shapes, if one can. Any other icon stays as lucide has it. */
export function pathOf(shapes: readonly Shape[]): string | undefined {
  const outlines = shapes.map(outline);
  return outlines.includes(undefined) ? undefined : outlines.join('');
}

export const leanIcons = (): Plugin => ({
  name: 'lean-icons',
  apply: 'build',
  load: {
    filter: { id: /lucide-react\/dist\/esm\/icons\/(?!index)[^/]+\.mjs$/ },
    async handler(id) {
      const { __iconData } = await import(pathToFileURL(id).href);
      const path = pathOf(__iconData.node);
      if (!path) return undefined;
      return `import { pathIcon } from ${JSON.stringify(DRAWER)};
        export default /* @__PURE__ */ pathIcon('${path}');`;
    },
  },
});

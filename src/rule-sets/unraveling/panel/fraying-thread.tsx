import { range } from '@/basics/numbers';

const [WIDTH, HEIGHT] = [800, 64];
const MOST_STRANDS = 12;

/** A spell as a cord of Potency + 1 strands. Each success snaps one, and the spell goes with the last. */
export function FrayingThread({ total, potency }: { total: number; potency: number }) {
  const strands = Math.min(potency + 1, MOST_STRANDS);
  const snapped = total > potency ? strands : Math.min(strands - 1, Math.ceil((total * strands) / (potency + 1)));

  const strand = (index: number, from: number, to: number, loose: (x: number) => number = () => 0) =>
    range(from / 4, to / 4)
      .map((step) => {
        const x = step * 4;
        const twist = Math.sin(x / 26 + (2 * Math.PI * index) / strands);
        const side = (index % 2 ? 1 : -1) * (18 + ((index * 5) % 11));
        return `${x},${(HEIGHT / 2 + 8 * twist * (1 - loose(x)) + side * loose(x)).toFixed(1)}`;
      })
      .join(' ');

  return (
    <svg
      role="img"
      aria-label={`${total} of the ${potency + 1} successes that unravel it`}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      preserveAspectRatio="none"
      className="h-16 w-full fill-none stroke-2"
      strokeLinecap="round"
    >
      {range(0, strands - 1).map((index) => {
        if (index >= snapped)
          return <polyline key={index} points={strand(index, 0, WIDTH)} className="stroke-thread" />;
        const gap = 24 + 16 * index;
        const loose = (x: number) => Math.max(0, 1 - (Math.abs(x - WIDTH / 2) - gap) / 110) ** 2;
        return (
          <g key={index} className="stroke-edge">
            <polyline points={strand(index, 0, WIDTH / 2 - gap, loose)} />
            <polyline points={strand(index, WIDTH / 2 + gap, WIDTH, loose)} />
          </g>
        );
      })}
    </svg>
  );
}

import { useShowMore } from '@/ui/controls/show-more';

/** A preview's lines. The first few show, and the rest are a click away. */
export function Changes({ lines, none, most = 8 }: { lines: readonly string[]; none: string; most?: number }) {
  const [shown, more] = useShowMore(lines, most);
  if (lines.length === 0) return <p className="text-soft">{none}</p>;
  return (
    <div className="relative max-h-72 overflow-y-auto">
      <ul className="list-disc pl-5">
        {shown.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
      {more}
    </div>
  );
}

import { orderOnShow } from '@/chronicle/fights/order';
import { useChronicle } from '@/store/store';

/** A fight's order as players may see it: names alone. */
export function OrderOnShow({ scene }: { scene: string }) {
  const order = orderOnShow(useChronicle(), scene);
  if (order.length === 0) return null;
  return (
    <ol aria-label="Order" className="mt-[0.6em] flex max-w-full flex-wrap justify-center gap-[0.35em]">
      {order.map(({ name, acts }, place) => (
        <li
          key={place}
          aria-current={acts || undefined}
          className={`rounded-xl border-2 px-[0.6em] py-[0.25em] font-serif ${acts ? 'border-thread bg-chosen underline underline-offset-[0.2em]' : 'border-transparent text-soft'}`}
        >
          {name}
        </li>
      ))}
    </ol>
  );
}

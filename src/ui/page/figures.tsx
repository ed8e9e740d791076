import type { ReactNode } from 'react';

/** The numbers that the ST reads out, by name: large in one row, or if there are `many`, smaller and three to a row. */
export function Figures({ of, many }: { of: Record<string, ReactNode>; many?: boolean }) {
  return (
    <dl className={`text-center ${many ? 'grid grid-cols-3 gap-0.5 leading-5' : 'flex gap-1.5'}`}>
      {Object.entries(of).map(([label, value]) => (
        <div
          key={label}
          className={`flex flex-auto flex-col-reverse justify-end rounded-lg bg-raised px-1.5 ${many ? 'py-0.5' : 'py-1'}`}
        >
          <dt className="text-soft">{label}</dt>
          <dd className={`font-serif tabular-nums ${many ? 'text-xl leading-6' : 'text-3xl'}`}>{value ?? '–'}</dd>
        </div>
      ))}
    </dl>
  );
}

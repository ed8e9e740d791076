import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export function Banner({ title, buttons, children }: { title: string; buttons?: ReactNode; children: ReactNode }) {
  return (
    <div
      role="alert"
      className="flex flex-wrap items-start gap-2 border-b border-amber bg-amber-wash px-4 py-2 phone:px-2"
    >
      <TriangleAlert className="mt-0.5 text-amber phone:hidden" />
      <div className="min-w-0 flex-1 basis-80">
        <p className="font-semibold text-amber">{title}</p>
        {children}
      </div>
      <div className="flex flex-col gap-1.5 phone:flex-row phone:flex-wrap">{buttons}</div>
    </div>
  );
}

import type { ComponentProps, ReactNode } from 'react';
import { Button } from '@/ui/controls/button';
import { Warnings } from '@/ui/page/layout';

interface ButtonProps extends ComponentProps<typeof Button> {
  /** A requirement is broken, and the form says which. */
  warned?: unknown;
  /** Its own words stay after "Do it anyway", where the ST could not otherwise tell what it does. */
  keepWords?: boolean;
  children: string;
}

/** The button that records. It reads "Do it anyway" while a requirement is broken. */
export function RecordButton({ warned, keepWords, children, ...button }: ButtonProps) {
  return (
    <Button type="submit" look="primary" {...button}>
      {warned ? `Do it anyway${keepWords ? `: ${children.toLowerCase()}` : ''}` : children}
    </Button>
  );
}

interface Props extends ButtonProps {
  warnings?: readonly string[];
  /** A lesser button, to its right. */
  beside?: ReactNode;
}

/** The foot of a form: any broken requirements, then the button that records. */
export function Submit({ warnings = [], warned, beside, ...button }: Props) {
  return (
    <div className="flex flex-col gap-1.5">
      <Warnings of={warnings} />
      <div className="flex flex-wrap gap-2">
        <RecordButton className="grow" warned={warnings.length > 0 || warned} {...button} />
        {beside}
      </div>
    </div>
  );
}

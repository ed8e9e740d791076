import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const LOOKS = { plain: '', primary: 'button-primary', quiet: 'button-quiet', danger: 'button-danger' };

interface Looks {
  look?: keyof typeof LOOKS;
  icon?: LucideIcon;
}

const classesOf = ({ look = 'plain', className = '' }: Looks & { className?: string }) =>
  `button ${LOOKS[look]} ${className}`;

export function Button({ look, icon: Icon, className, children, ...rest }: Looks & ComponentProps<'button'>) {
  return (
    <button type="button" className={classesOf({ look, className })} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

/** A link that looks like a button. */
export function LinkButton({ look, icon: Icon, className, children, ...rest }: Looks & ComponentProps<'a'>) {
  return (
    <a className={classesOf({ look, className })} {...rest}>
      {Icon && <Icon />}
      {children}
    </a>
  );
}

/** One of a row of people or things, each a click away. `after` is never cut short, as a long name is. */
export function Chip({
  children,
  after,
  className = '',
  ...rest
}: ComponentProps<typeof Button> & { after?: ReactNode }) {
  return (
    <Button className={`min-h-7 max-w-full rounded-full px-2.5 ${className}`} {...rest}>
      <span className="truncate">{children}</span> {after}
    </Button>
  );
}

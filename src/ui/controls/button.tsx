import type { LucideIcon } from 'lucide-react';
import { memo, type ComponentProps, type ReactNode } from 'react';

const LOOKS = { plain: '', primary: 'button-primary', quiet: 'button-quiet', danger: 'button-danger' };

interface Looks {
  look?: keyof typeof LOOKS;
  icon?: LucideIcon;
}

const classesOf = ({ look = 'plain', className = '' }: Looks & { className?: string }) =>
  `button ${LOOKS[look]} ${className}`;

/** An icon is slower to render than all the rest of a button. */
const Mark = memo(function Mark({ Icon }: { Icon: LucideIcon }) {
  return <Icon />;
});

interface Props extends Looks, ComponentProps<'button'> {
  /** Two quick presses count twice, as on Undo. Otherwise a double click records once. */
  repeats?: boolean;
}

export function Button({ look, icon: Icon, repeats, className, children, ...rest }: Props) {
  return (
    <button type="button" data-repeats={repeats || undefined} className={classesOf({ look, className })} {...rest}>
      {Icon && <Mark Icon={Icon} />}
      {typeof children === 'string' ? <span>{children}</span> : children}
    </button>
  );
}

/** A link that looks like a button. */
export function LinkButton({ look, icon: Icon, className, children, ...rest }: Looks & ComponentProps<'a'>) {
  return (
    <a className={classesOf({ look, className })} {...rest}>
      {Icon && <Mark Icon={Icon} />}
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

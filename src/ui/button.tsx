import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

const LOOKS = { plain: '', primary: 'button-primary', quiet: 'button-quiet', danger: 'button-danger' };

interface Props extends ComponentProps<'button'> {
  look?: keyof typeof LOOKS;
  icon?: LucideIcon;
}

export function Button({ look = 'plain', icon: Icon, className = '', children, ...rest }: Props) {
  return (
    <button type="button" className={`button ${LOOKS[look]} ${className}`} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

import { useLayoutEffect, useRef, type ReactNode } from 'react';

interface Props {
  label: string;
  close: () => void;
  className: string;
  children: ReactNode;
}

/** Lies over the screen until Escape or a click outside it. The browser moves the focus in, and back. */
export function Dialog({ label, close, className, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      aria-label={label}
      className={`text-ink backdrop:bg-black/60 ${className}`}
      onCancel={close}
      onPointerDown={({ target, currentTarget }) => target === currentTarget && close()}
    >
      {children}
    </dialog>
  );
}

import { type ComponentProps, type MouseEvent, useEffect, useRef } from 'react';

/** A dialog that is open for as long as it is drawn. */
export function Modal(props: ComponentProps<'dialog'>) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return <dialog ref={dialog} {...props} />;
}

/** For a button inside one. Closing it, rather than ceasing to draw it, gives the focus back. */
export const closeModal = ({ currentTarget }: MouseEvent) => currentTarget.closest('dialog')?.close();

import { type ComponentProps, useEffect, useRef } from 'react';

/** A dialog that is open for as long as it is drawn. A button with `formMethod="dialog"` closes it. */
export function Modal(props: ComponentProps<'dialog'>) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return <dialog ref={dialog} {...props} />;
}

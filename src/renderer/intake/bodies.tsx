// What stands beside the card of a file that is no statement. A kind with no entry has an Import button.
import type { ComponentType } from 'react';
import type { FileKind } from '../../contract/attachment.ts';
import { MoveInBody } from '../moving-in/move-in-body.tsx';
import type { BodyProps } from './body-props.ts';
import { ReceiptBody } from './receipt-body.tsx';

export const BODIES: Partial<Record<FileKind, ComponentType<BodyProps>>> = {
  'old-books': MoveInBody,
  receipt: ReceiptBody,
  other: ReceiptBody,
};

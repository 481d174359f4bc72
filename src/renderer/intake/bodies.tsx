// What stands beside the card of a file that is no statement. A kind with no entry has an Import button.
import type { ComponentType } from 'react';
import type { FileKind } from '../../contract/attachment.ts';
import { LoanBody, RegisterBody } from '../accounts/file-bodies.tsx';
import { BillBody } from '../bills/bill-body.tsx';
import { MoveInBody } from '../moving-in/move-in-body.tsx';
import type { BodyProps } from './body-props.ts';
import { PayrollBody } from './payroll-body.tsx';
import { ProcessorBody } from './processor-body.tsx';
import { ReceiptBody } from './receipt-body.tsx';

export const BODIES: Partial<Record<FileKind, ComponentType<BodyProps>>> = {
  'old-books': MoveInBody,
  loan: LoanBody,
  register: RegisterBody,
  bill: BillBody,
  processor: ProcessorBody,
  payroll: PayrollBody,
  receipt: ReceiptBody,
  other: ReceiptBody,
};

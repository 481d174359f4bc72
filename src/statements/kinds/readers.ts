// The reader of each kind of file but the statement. Where several may fit, the earlier is offered first.
import { exported } from '../old-books/own-export.ts';
import { oldBooks } from '../old-books/reader.ts';
import { bill } from './bill.ts';
import { payroll } from '../payroll/payroll.ts';
import { processor } from '../processors/processor.ts';
import { answers } from './answers.ts';
import type { FileKind, KindReader } from './kind.ts';
import { loan } from './loan.ts';
import { receipt } from './receipt.ts';
import { register } from './register.ts';

export const READERS = {
  loan,
  register,
  bill,
  processor,
  payroll,
  answers,
  receipt,
  'old-books': oldBooks,
  export: exported,
} satisfies Partial<Record<FileKind, KindReader>>;

export type ReadKind = keyof typeof READERS;

export type DataOf<Kind extends ReadKind> = ReturnType<(typeof READERS)[Kind]['read']>['data'];

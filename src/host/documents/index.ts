// What the command, which may not import src/statements, needs of it.
export { totals } from '../../statements/check.ts';
export { KIND_NAMES } from '../../statements/kinds/kind.ts';
export { displayAmount } from '../../statements/money.ts';
export { ReadError } from '../../statements/read-error.ts';
export type { Reading, ReadOptions, Statement } from '../../statements/statement.ts';
export { createReader } from './reader.ts';
export { refuseSize } from '../../statements/limits.ts';

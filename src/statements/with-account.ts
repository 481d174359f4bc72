import type { Reading, ReadOptions } from './statement.ts';

/** The reading under the account name that the person gave. Several statements keep their own names after it. */
export function withAccount(reading: Reading, { account }: ReadOptions): Reading {
  if (!account) return reading;
  const several = reading.statements.length > 1;
  const statements = reading.statements.map((statement, index) => ({
    ...statement,
    account: several ? `${account} (${statement.account ?? index + 1})` : account,
  }));
  return { ...reading, statements };
}

// Every tool, in the order in which it is listed. The order is part of a model's cached prompt.
import { audit } from './core/audit.ts';
import { search } from './core/search.ts';
import { undo } from './core/undo.ts';
import type { Tool } from './registry/tool.ts';
import { applyProposal, proposeReview, showProposal } from './review/propose.ts';
import { vocabulary } from './review/vocabulary.ts';
import { purchases, spend, subscriptions } from './spending/spend.ts';
import { transactions } from './spending/transactions.ts';
import { accounts, addAccount, updateAccount } from './statements/accounts.ts';
import { importStatement } from './statements/import.ts';

export const TOOLS: readonly Tool[] = [
  importStatement,
  proposeReview,
  applyProposal,
  spend,
  subscriptions,
  transactions,
  vocabulary,
  search,
  audit,
  undo,
  showProposal,
  accounts,
  purchases,
  addAccount,
  updateAccount,
];

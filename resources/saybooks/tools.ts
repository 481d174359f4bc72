// Every tool, in the order in which it is listed. The order is part of a model's cached prompt.
import { ask, explain } from './asking/ask.ts';
import { change } from './asking/change.ts';
import { help } from './asking/help.ts';
import { invoice } from './asking/invoice.ts';
import { payment } from './asking/payment.ts';
import { report as askedReport } from './asking/report.ts';
import { save } from './asking/save.ts';
import { todo } from './asking/todo.ts';
import * as backups from './backups/backup-tools.ts';
import * as balances from './balances/balance-tools.ts';
import * as outstanding from './balances/outstanding.ts';
import { importRegister } from './balances/register.ts';
import * as bills from './bills/bill-tools.ts';
import { importBill } from './bills/import-bills.ts';
import * as billLists from './bills/lists.ts';
import * as client from './client/client-tools.ts';
import { find } from './client/find.ts';
import { standing } from './client/standing.ts';
import { chartToCopy, startChart } from './client/start-chart.ts';
import { trend } from './client/trend.ts';
import { closeChecklist } from './closing/checklist.ts';
import * as closing from './closing/close-tools.ts';
import { audit } from './core/audit.ts';
import * as guide from './core/guide.ts';
import { checkReceipts } from './core/receipts.ts';
import { search } from './core/search.ts';
import { undo } from './core/undo.ts';
import * as takings from './documents/document-tools.ts';
import * as doubts from './doubts/doubt-tools.ts';
import { exportBooks } from './exports/export-tool.ts';
import * as company from './invoices/company.ts';
import * as customers from './invoices/customers.ts';
import * as documents from './invoices/document.ts';
import * as drafts from './invoices/drafts.ts';
import * as issuing from './invoices/issue.ts';
import { setCompanyLogo } from './invoices/logo.ts';
import * as matching from './invoices/matching.ts';
import * as payments from './invoices/payments.ts';
import * as refunds from './invoices/refunds.ts';
import * as receivables from './invoices/receivables.ts';
import * as chart from './ledger/chart-tools.ts';
import * as entries from './ledger/entries.ts';
import * as entryEdits from './ledger/entry-edits.ts';
import { setOpeningBalance } from './ledger/opening-tool.ts';
import * as periods from './ledger/periods.ts';
import { deleteAccount } from './ledger/remove-account.ts';
import * as loans from './loans/loan-tools.ts';
import { settleGuesses } from './moving-in/guesses.ts';
import * as movingIn from './moving-in/move-tools.ts';
import * as naming from './payees/name-rows.ts';
import * as payees from './payees/payee-tools.ts';
import { splitPayee } from './payees/split.ts';
import * as payroll from './payroll/import-payroll.ts';
import { importReport } from './processors/import-report.ts';
import { questionForm } from './questions/form.ts';
import { askClient } from './questions/list.ts';
import { importAnswers } from './questions/receive.ts';
import { dismissAnswer, markSent, settleQuestions } from './questions/settle.ts';
import { w9Files } from './questions/w9-files.ts';
import * as receipts from './receipts/receipts.ts';
import * as financials from './reports/financials.ts';
import * as ledgers from './reports/ledgers.ts';
import * as byHand from './review/by-hand.ts';
import { report } from './reports/report-tool.ts';
import { salesTax } from './reports/sales-tax.ts';
import * as direct from './review/direct.ts';
import * as proposals from './review/propose.ts';
import * as transfers from './review/transfer-tools.ts';
import { merchantKinds } from './review/other-clients.ts';
import * as vendors from './review/rule-tools.ts';
import { applyTidyUp, tidyUp } from './review/tidy-up.ts';
import { vocabulary } from './review/vocabulary.ts';
import { purchases, spend } from './spending/spend.ts';
import * as subscriptions from './spending/subscription-tools.ts';
import { transactions } from './spending/transactions.ts';
import * as accounts from './statements/accounts.ts';
import { coverage } from './statements/coverage.ts';
import { accountMarks, findAccount } from './statements/find-account.ts';
import { importStatement } from './statements/import.ts';
import * as moving from './statements/move.ts';
import { replaceSource } from './statements/replace.ts';
import * as sources from './statements/sources.ts';
import * as tax from './tax/tax-tools.ts';

export const TOOLS = [
  importStatement,
  proposals.proposeReview,
  proposals.applyProposal,
  spend,
  subscriptions.subscriptions,
  transactions,
  vocabulary,
  search,
  audit,
  undo,

  company.setupStatus,
  company.setCompanyProfile,
  customers.createCustomer,
  customers.updateCustomer,
  drafts.draftInvoice,
  drafts.updateDraft,
  issuing.issueInvoice,
  payments.recordPayment,
  payments.applyPayment,
  receivables.outstanding,

  documents.getInvoice,
  documents.getDocument,
  receivables.invoices,
  receivables.customerStatement,
  drafts.copyInvoice,
  issuing.voidInvoice,
  issuing.creditInvoice,
  payments.payments,
  payments.unapplyPayment,
  refunds.voidPayment,
  refunds.refundPayment,
  refunds.returnPayment,
  matching.candidates,
  matching.matchDeposit,
  matching.unmatchDeposit,
  customers.customers,
  customers.getCustomer,
  company.companyProfile,
  setCompanyLogo,

  accounts.accounts,
  financials.profitAndLoss,
  financials.balanceSheet,
  financials.trialBalance,
  financials.financials,
  ledgers.ledger,
  ledgers.journal,
  purchases,

  sources.sources,
  sources.source,
  replaceSource,
  moving.moveSource,
  sources.discardSource,
  sources.discardTransaction,
  accounts.addAccount,
  accounts.updateAccount,
  moving.mergeAccounts,
  chart.renameCategory,
  findAccount,
  accountMarks,
  outstanding.addOutstanding,
  outstanding.outstandingItems,
  importRegister,
  coverage,

  proposals.showProposal,
  sources.getTransaction,
  direct.reviewTransaction,
  direct.reviewBatch,
  direct.splitTransaction,
  naming.setVendor,
  vendors.addRule,
  vendors.endRule,
  vendors.rules,
  transfers.pairTransfer,
  transfers.unpairTransfer,
  transfers.transfers,
  byHand.reviewQueue,
  byHand.decideReview,
  direct.noteTransaction,
  vendors.forgetVendor,
  tidyUp,
  applyTidyUp,
  merchantKinds,
  doubts.doubts,
  doubts.settleDoubt,

  receipts.addReceipt,
  receipts.matchReceipt,
  receipts.unmatchReceipt,
  receipts.receipts,
  receipts.getReceipt,

  importReport,
  payroll.importPayroll,
  payroll.previewPayroll,
  takings.listReports,
  takings.discardReport,
  takings.listMappings,
  takings.mapLine,
  salesTax,

  subscriptions.declareSubscription,
  subscriptions.endSubscription,
  subscriptions.cancelSubscription,
  subscriptions.getSubscription,

  chart.chart,
  chart.addCategory,
  chart.updateCategory,
  setOpeningBalance,
  balances.recordBalance,
  balances.removeBalance,
  balances.listBalances,
  entries.recordEntry,
  entries.voidEntry,
  entries.entries,
  entries.getEntry,
  periods.setFiscalYear,
  client.readClient,
  client.setClient,
  standing,
  trend,
  find,
  chartToCopy,
  startChart,
  closing.checklist,
  closing.closePeriod,
  periods.reopenPeriod,
  askClient,
  questionForm,
  markSent,
  importAnswers,
  settleQuestions,
  dismissAnswer,
  w9Files,
  closeChecklist,
  closing.confirmFinding,
  report,
  exportBooks,
  backups.listBackups,
  backups.backUpNow,
  backups.restoreBooks,
  checkReceipts,
  deleteAccount,
  entryEdits.updateEntry,
  entryEdits.copyEntry,
  entryEdits.repeatEntry,
  payees.payees,
  naming.setPayee,
  payees.updatePayee,
  payees.merge,
  splitPayee,
  movingIn.previewMoveIn,
  movingIn.moveInTool,
  movingIn.moveInProof,
  settleGuesses,
  tax.list1099s,
  tax.filing1099s,
  tax.taxAccounts,
  tax.mapAccount,

  ask,
  change,
  save,
  todo,
  explain,
  askedReport,
  invoice,
  payment,
  help,

  bills.addBill,
  importBill,
  bills.updateBill,
  bills.payBill,
  bills.cancelBill,
  billLists.bills,
  billLists.payablesAging,
  billLists.billCandidates,
  loans.setLoanTerms,
  loans.importLoanStatement,
  loans.discardLoanStatement,
  loans.loans,

  guide.schema,
  guide.nextActions,
];

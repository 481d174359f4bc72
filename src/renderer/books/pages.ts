// The pages of a client's books, in the order of the sidebar.
import {
  BookOpen,
  ChartColumn,
  FileSpreadsheet,
  FileText,
  FolderDown,
  History,
  Landmark,
  List,
  ListChecks,
  ListTree,
  Lock,
  MessageCircleQuestion,
  NotebookPen,
  Repeat,
  Share,
  Users,
  WandSparkles,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountsPage } from '../accounts/accounts-page.tsx';
import { AuditPage } from '../audit/audit-page.tsx';
import { ChartPage } from '../chart/chart-page.tsx';
import { AskClientPage } from '../closing/ask-client-page.tsx';
import { ClosePage } from '../closing/close-page.tsx';
import { ExportPage } from '../exports/export-page.tsx';
import { ImportPage } from '../intake/import-page.tsx';
import { InvoicesPage } from '../invoices/invoices-page.tsx';
import { JournalPage } from '../journal/journal-page.tsx';
import { PayeesPage } from '../payees/payees-page.tsx';
import { ReportsPage } from '../reports/reports-page.tsx';
import { ReviewPage } from '../review/review-page.tsx';
import { RulesPage } from '../rules/rules-page.tsx';
import { SpendingPage } from '../spending/spending-page.tsx';
import { SubscriptionsPage } from '../spending/subscriptions-page.tsx';
import { TransactionsPage } from '../transactions/transactions-page.tsx';
import type { BooksPageProps } from './books-frame.tsx';
import { OverviewPage } from './overview-page.tsx';
import type { BooksView } from './page-names.ts';

interface BooksPage {
  label: string;
  icon: LucideIcon;
  /** The sidebar leaves a gap above it. */
  startsGroup?: true;
  Page: (props: BooksPageProps) => ReactNode;
}

export const BOOKS_PAGES = {
  overview: { label: 'Overview', icon: BookOpen, Page: OverviewPage },

  // The steps from a folder of statements to a closed period.
  import: { label: 'Import', icon: FolderDown, Page: ImportPage, startsGroup: true },
  review: { label: 'Review', icon: ListChecks, Page: ReviewPage },
  ask: { label: 'Ask client', icon: MessageCircleQuestion, Page: AskClientPage },
  close: { label: 'Close', icon: Lock, Page: ClosePage },
  reports: { label: 'Reports', icon: FileSpreadsheet, Page: ReportsPage },
  export: { label: 'Export and backups', icon: Share, Page: ExportPage },

  // The records.
  transactions: { label: 'Transactions', icon: List, Page: TransactionsPage, startsGroup: true },
  accounts: { label: 'Accounts and statements', icon: Landmark, Page: AccountsPage },
  payees: { label: 'Payees', icon: Users, Page: PayeesPage },
  chart: { label: 'Chart of accounts', icon: ListTree, Page: ChartPage },
  journal: { label: 'Journal entries', icon: NotebookPen, Page: JournalPage },
  rules: { label: 'Rules', icon: WandSparkles, Page: RulesPage },

  // What they add up to.
  spending: { label: 'Spending', icon: ChartColumn, Page: SpendingPage, startsGroup: true },
  subscriptions: { label: 'Subscriptions', icon: Repeat, Page: SubscriptionsPage },
  invoices: { label: 'Invoices', icon: FileText, Page: InvoicesPage },
  audit: { label: 'Audit log', icon: History, Page: AuditPage },
} satisfies Record<BooksView, BooksPage>;

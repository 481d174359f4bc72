// The pages of a client's books. Each is a tab of one place in the sidebar, and both stand in this order.
import {
  BookOpen,
  Calculator,
  ChartColumn,
  FileSpreadsheet,
  FileText,
  FileUser,
  FolderDown,
  History,
  Landmark,
  List,
  ListChecks,
  ListTree,
  Lock,
  MessageCircleQuestion,
  NotebookPen,
  PackageOpen,
  ReceiptText,
  Repeat,
  Share,
  Users,
  WandSparkles,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { BooksView } from './page-names.ts';
import type { RowFilter } from './row-filter.ts';

export interface BooksPageProps {
  space: string;
  filter?: RowFilter;
}

export const PLACES = {
  overview: 'Overview',
  import: 'Import',
  review: 'Review',
  ask: 'Ask client',
  close: 'Close',
  reports: 'Reports',
  records: 'Records',
};
export type Place = keyof typeof PLACES;

interface BooksPage {
  label: string;
  place: Place;
  icon: LucideIcon;
  /** A page's code is read when it is first shown, so that the window starts sooner. */
  load: () => Promise<(props: BooksPageProps) => ReactNode>;
}

export const BOOKS_PAGES: Record<BooksView, BooksPage> = {
  overview: {
    label: 'Overview',
    place: 'overview',
    icon: BookOpen,
    load: async () => (await import('../overview/overview-page.tsx')).OverviewPage,
  },

  import: {
    label: 'Import',
    place: 'import',
    icon: FolderDown,
    load: async () => (await import('../intake/import-page.tsx')).ImportPage,
  },
  accounts: {
    label: 'Accounts and statements',
    place: 'import',
    icon: Landmark,
    load: async () => (await import('../accounts/accounts-page.tsx')).AccountsPage,
  },
  'move-in': {
    label: 'Move in',
    place: 'import',
    icon: PackageOpen,
    load: async () => (await import('../moving-in/move-in-page.tsx')).MoveInPage,
  },

  review: {
    label: 'Review',
    place: 'review',
    icon: ListChecks,
    load: async () => (await import('../review/review-page.tsx')).ReviewPage,
  },
  rules: {
    label: 'Rules',
    place: 'review',
    icon: WandSparkles,
    load: async () => (await import('../rules/rules-page.tsx')).RulesPage,
  },

  ask: {
    label: 'Ask client',
    place: 'ask',
    icon: MessageCircleQuestion,
    load: async () => (await import('../questions/ask-client-page.tsx')).AskClientPage,
  },

  close: {
    label: 'Close',
    place: 'close',
    icon: Lock,
    load: async () => (await import('../closing/close-page.tsx')).ClosePage,
  },
  journal: {
    label: 'Journal entries',
    place: 'close',
    icon: NotebookPen,
    load: async () => (await import('../journal/journal-page.tsx')).JournalPage,
  },
  audit: {
    label: 'Audit log',
    place: 'close',
    icon: History,
    load: async () => (await import('../audit/audit-page.tsx')).AuditPage,
  },

  reports: {
    label: 'Reports',
    place: 'reports',
    icon: FileSpreadsheet,
    load: async () => (await import('../reports/reports-page.tsx')).ReportsPage,
  },
  '1099s': {
    label: '1099s',
    place: 'reports',
    icon: FileUser,
    load: async () => (await import('../payees/forms-page.tsx')).FormsPage,
  },
  'schedule-c': {
    label: 'Schedule C',
    place: 'reports',
    icon: Calculator,
    load: async () => (await import('../reports/schedule-c-page.tsx')).ScheduleCPage,
  },
  spending: {
    label: 'Spending',
    place: 'reports',
    icon: ChartColumn,
    load: async () => (await import('../spending/spending-page.tsx')).SpendingPage,
  },
  subscriptions: {
    label: 'Subscriptions',
    place: 'reports',
    icon: Repeat,
    load: async () => (await import('../spending/subscriptions-page.tsx')).SubscriptionsPage,
  },
  export: {
    label: 'Export and backups',
    place: 'reports',
    icon: Share,
    load: async () => (await import('../exports/export-page.tsx')).ExportPage,
  },

  transactions: {
    label: 'Transactions',
    place: 'records',
    icon: List,
    load: async () => (await import('../transactions/transactions-page.tsx')).TransactionsPage,
  },
  invoices: {
    label: 'Invoices',
    place: 'records',
    icon: FileText,
    load: async () => (await import('../invoices/invoices-page.tsx')).InvoicesPage,
  },
  bills: {
    label: 'Bills',
    place: 'records',
    icon: ReceiptText,
    load: async () => (await import('../bills/bills-page.tsx')).BillsPage,
  },
  payees: {
    label: 'Payees',
    place: 'records',
    icon: Users,
    load: async () => (await import('../payees/payees-page.tsx')).PayeesPage,
  },
  chart: {
    label: 'Chart of accounts',
    place: 'records',
    icon: ListTree,
    load: async () => (await import('../chart/chart-page.tsx')).ChartPage,
  },
};

export const BOOKS_VIEWS = Object.keys(BOOKS_PAGES) as BooksView[];

/** The first is the one that the place opens on. */
export const viewsOf = (place: Place) => BOOKS_VIEWS.filter((view) => BOOKS_PAGES[view].place === place);

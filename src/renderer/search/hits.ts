// What the search can lead to.
import {
  Building2,
  Cpu,
  FileText,
  LayoutList,
  List,
  type LucideIcon,
  MessageSquare,
  NotebookPen,
  Plus,
  Settings,
  Users,
} from 'lucide-react';
import type { Conversation } from '../../contract/conversation.ts';
import type { ClientLine, Found } from '../../contract/practice.ts';
import { stepWords } from '../../contract/step-words.ts';
import type { BooksView } from '../books/page-names.ts';
import { BOOKS_PAGES, BOOKS_VIEWS } from '../books/pages.ts';
import { titleOf } from '../conversation/state/apply-event.ts';
import { decimalsOf, formatAmount, formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { count } from '../format/words.ts';
import { go, openDialog, openRows, showConversation, useNavigation } from '../shell/navigation.ts';

export interface Hit {
  icon: LucideIcon;
  label: string;
  /** Whose it is, or what. */
  note: string;
  act: () => void;
}

const opening = (space: string, view: BooksView) => () => go({ kind: 'books', space, view });

/** The page stays the same, so that one job can be done for each client in turn. */
export function clientHits(lines: ClientLine[]): Hit[] {
  const { page } = useNavigation.getState();
  return lines.map(({ space, next, archived, stale }) => ({
    icon: Building2,
    label: space,
    note: archived ? 'Archived' : next && !stale ? stepWords(next) : '',
    act: opening(space, page?.kind === 'books' ? page.view : 'overview'),
  }));
}

export const pageHits = (space: string): Hit[] =>
  BOOKS_VIEWS.map((view) => ({ ...BOOKS_PAGES[view], note: space, act: opening(space, view) }));

export const PRACTICE_HITS: Hit[] = [
  { icon: LayoutList, label: 'All clients', note: '', act: () => go({ kind: 'board' }) },
  { icon: Plus, label: 'Add a client…', note: '', act: () => openDialog('add-client') },
];

export const APP_HITS: Hit[] = [
  { icon: Cpu, label: 'Models', note: '', act: () => go({ kind: 'models' }) },
  { icon: Settings, label: 'Settings', note: '', act: () => go({ kind: 'settings' }) },
];

export const conversationHit = (details: Conversation): Hit => ({
  icon: MessageSquare,
  label: titleOf(details),
  note: details.space ?? details.hostedBooks ?? 'No books',
  act: () => showConversation(details),
});

export function foundHits({ space, found: { payees, rows, invoices, entries } }: Found): Hit[] {
  type Item = (typeof rows)[number];
  const hit = (icon: LucideIcon, { words, date, amount, currency }: Item, act: () => void): Hit => ({
    icon,
    label: words,
    note: [formatMoney(amount, currency), date && formatDate(date), space].filter(Boolean).join(' · '),
    act,
  });
  const openRow = ({ date, amount, currency }: Item) => {
    const q = formatAmount(Math.abs(amount), 2, 'en-US');
    openRows(space, { from: date!, to: date!, ...(decimalsOf(currency) === 2 && { q }) });
  };
  return [
    ...payees.map(({ name, rows: held }) => ({
      icon: Users,
      label: name,
      note: `${count(held, 'row')} · ${space}`,
      act: held > 0 ? () => openRows(space, { payee_id: name }) : opening(space, 'payees'),
    })),
    ...invoices.map((one) => hit(FileText, one, opening(space, 'invoices'))),
    ...entries.map((one) => hit(NotebookPen, one, opening(space, 'journal'))),
    ...rows.map((one) => hit(List, one, () => openRow(one))),
  ];
}

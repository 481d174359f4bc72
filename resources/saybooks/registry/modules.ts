// Tool count is prompt size, so a conversation sees only the modules that it needs.

export const BASE_INSTRUCTIONS = `You keep this person's books with these tools.
- Amounts in calls are whole cents: $12.50 is 1250. Quote money from a result's display text; never do sums yourself.
- Never invent a date, amount, id or reference: leave it out, or ask. One question at a time.
- Do only what was asked. Show before writing. If a call is refused, nothing was written: fix it or say so.`;

interface Module {
  title: string;
  about: string;
  use: 'always' | 'default' | 'optional';
  aliases?: string[];
  /** Words in a person's message that suggest turning the module on. */
  cues?: string[];
  instructions?: string;
}

const LOCKABLE = `the my our last up through until
  january february march april may june july august september october november december`.split(/\s+/);

const DECLARED = {
  core: { title: 'Basics', about: 'Search, the audit log and undo.', use: 'always' },
  purchases: {
    title: 'Statements and spending',
    about: 'Import bank and card statements, categorise their rows, and see spending and subscriptions.',
    use: 'default',
    cues: [
      'import',
      'categorise',
      'categorize',
      'spend',
      'spent',
      'spending',
      'subscriptions',
      'transactions',
    ],
    instructions: `Money out is negative. Import a statement by passing it whole as text; never retype rows.
To categorise, propose, then stop so the person can look. When they say go, with or without changes, make one purch_apply_proposal call.
A transfer's category is the other account. Transfers, card payments, loan principal and draws are not spending. Interest charged is a fee.`,
  },
  solo: {
    title: 'Invoices',
    about: 'Company details, customers, invoices and their payments.',
    use: 'optional',
    aliases: ['invoices'],
    cues: ['invoice', 'invoices', 'invoicing', 'customer', 'customers', 'owes me', 'owes us', 'my company'],
    instructions:
      'Draft an invoice and show it; issue it only when the person says to. An issued invoice never changes: say so, and do not draft another unasked.',
  },
  billing: {
    title: 'More on invoices',
    about: "Invoice PDFs, voiding, customers' statements, and matching deposits to payments.",
    use: 'optional',
    cues: [
      'void',
      'write off',
      'credit note',
      'show invoice',
      'show me invoice',
      'show me the invoice',
      'invoice pdf',
      'pdf of',
      'cancel the invoice',
      'customer statement',
      'statement of account',
      'unapply',
      'my logo',
      'our logo',
      'a logo',
      'paid invoices',
      'all invoices',
    ],
  },
  reports: {
    title: 'Reports',
    about: 'Account balances, profit and loss, balance sheet, trial balance and ledgers.',
    use: 'optional',
    cues: [
      'profit',
      'p&l',
      'income statement',
      'balance sheet',
      'trial balance',
      // Alone, the word is as often a name for the books.
      'general ledger',
      'account ledger',
      'ledger for',
      'ledger of',
      'net worth',
      'revenue',
      'did i earn',
      'did we earn',
      'missing month',
      'missing statement',
    ],
  },
  statements: {
    title: 'Managing statements',
    about: 'List, replace, move or discard statements; add, rename or merge accounts.',
    use: 'optional',
    cues: [
      'discard',
      'wrong account',
      'merge',
      'rename',
      'replace the statement',
      'move the statement',
      'delete the statement',
      'which statements',
    ],
  },
  review: {
    title: 'Direct review',
    about: 'Code rows at once with no proposal, split rows, pair transfers, and keep rules.',
    use: 'optional',
    cues: ['split', 'principal', 'net of', 'rule', 'rules', 'pair', 'unpair', 'in transit'],
    instructions: 'The review tools write at once: show the person first, and wait for their word.',
  },
  receipts: {
    title: 'Receipts',
    about: 'Keep receipts and match them to rows.',
    use: 'optional',
    cues: ['receipt', 'receipts'],
  },
  subscriptions: {
    title: 'Managing subscriptions',
    about: 'Declare or end a subscription, and see its history.',
    use: 'optional',
    cues: [
      'cancelled',
      'canceled',
      'subscribed to a',
      'just subscribed',
      'new subscription',
      'add a subscription',
      'not a subscription',
    ],
  },
  gl: {
    title: 'Journal and chart',
    about: 'The chart of accounts, opening balances, journal entries, the fiscal year and locked periods.',
    use: 'optional',
    aliases: ['ledger'],
    cues: [
      'journal',
      'opening balance',
      'chart of accounts',
      'depreciation',
      'accrue',
      'fiscal year',
      // Alone, the word is as often "lock it in".
      ...LOCKABLE.map((what) => `lock ${what}`),
      'unlock',
      'close the books',
    ],
  },
  bills: {
    title: 'Bills and loans',
    about: "Enter and pay vendors' bills, see what is owed to them, and keep a loan's terms.",
    use: 'optional',
    cues: ['accounts payable', 'unpaid bills', 'enter a bill', 'loan terms'],
  },
  takings: {
    title: 'Processors, payroll and sales tax',
    about: "Card processors' reports, payroll journals, and the sales tax that is due.",
    use: 'optional',
    cues: ['sales tax', 'payroll journal', 'processor', 'till report'],
  },
  asking: {
    title: 'Everyday requests',
    about: 'Figures, changes, reports and invoices, asked for in plain words and dollars.',
    use: 'optional',
  },
  guide: {
    title: 'Finding the way',
    about: 'What these books are, and what can be done next with a record.',
    use: 'optional',
    cues: ['what can i do with'],
  },
} satisfies Record<string, Module>;

export type ModuleName = keyof typeof DECLARED;

export const MODULES = (Object.entries(DECLARED) as [ModuleName, Module][]).map(([name, module]) => ({
  name,
  aliases: [] as string[],
  cues: [] as string[],
  instructions: '',
  ...module,
}));
export type Modules = typeof MODULES;

/** The modules for a comma list, `all`, or nothing (the default set). `core` is always among them. */
export function chooseModules(list: string | undefined): Modules {
  const names = (list ?? '')
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const answersTo = (module: Modules[number], name: string) =>
    ['all', module.name, ...module.aliases].includes(name);
  const unknown = names.find((name) => !MODULES.some((module) => answersTo(module, name)));
  if (unknown) {
    throw new Error(
      `There is no module "${unknown}". The modules are: ${MODULES.map(({ name }) => name).join(', ')}.`,
    );
  }
  return MODULES.filter(
    (module) =>
      module.use === 'always' ||
      (names.length === 0 ? module.use === 'default' : names.some((name) => answersTo(module, name))),
  );
}

export const instructionsFor = (modules: Modules) =>
  [
    BASE_INSTRUCTIONS,
    ...modules
      .filter((module) => module.instructions)
      .map((module) => `## ${module.name}\n${module.instructions}`),
  ].join('\n\n');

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
  /** The tools that a host shows where a conversation names no modules. It keeps the others within reach. */
  front?: string[];
  instructions?: string;
}

const DECLARED = {
  core: { title: 'Basics', about: 'Search, the audit log and undo.', use: 'always' },
  purchases: {
    title: 'Statements and spending',
    about: 'Import bank and card statements, categorise their rows, and see spending and subscriptions.',
    use: 'default',
    instructions: `Money out is negative. Import a statement by passing it whole as text; never retype rows.
To categorise, propose, then stop so the person can look. When they say go, with or without changes, make one purch_apply_proposal call.
A transfer's category is the other account. Transfers, card payments, loan principal and draws are not spending. Interest charged is a fee.`,
  },
  solo: {
    title: 'Invoices',
    about: 'Company details, customers, invoices and their payments.',
    use: 'optional',
    aliases: ['invoices'],
    instructions:
      'Draft an invoice and show it; issue it only when the person says to. An issued invoice never changes: say so, and do not draft another unasked.',
  },
  billing: {
    title: 'More on invoices',
    about: "Invoice PDFs, voiding, customers' statements, and matching deposits to payments.",
    use: 'optional',
  },
  reports: {
    title: 'Reports',
    about: 'Account balances, profit and loss, balance sheet, trial balance and ledgers.',
    use: 'optional',
  },
  statements: {
    title: 'Managing statements',
    about: 'List, replace, move or discard statements; add, rename or merge accounts.',
    use: 'optional',
  },
  review: {
    title: 'Direct review',
    about: 'Code rows at once with no proposal, split rows, pair transfers, and keep rules.',
    use: 'optional',
    instructions: 'The review tools write at once: show the person first, and wait for their word.',
  },
  receipts: {
    title: 'Receipts',
    about: 'Keep receipts and match them to rows.',
    use: 'optional',
  },
  subscriptions: {
    title: 'Managing subscriptions',
    about: 'Declare or end a subscription, and see its history.',
    use: 'optional',
  },
  gl: {
    title: 'Journal and chart',
    about: 'The chart of accounts, opening balances, journal entries, the fiscal year and locked periods.',
    use: 'optional',
    aliases: ['ledger'],
  },
  bills: {
    title: 'Bills and loans',
    about: "Enter and pay vendors' bills, see what is owed to them, and keep a loan's terms.",
    use: 'optional',
  },
  takings: {
    title: 'Processors, payroll and sales tax',
    about: "Card processors' reports, payroll journals, and the sales tax that is due.",
    use: 'optional',
  },
  asking: {
    title: 'Everyday requests',
    about: 'Figures, changes, reports and invoices, asked for in plain words and dollars.',
    use: 'optional',
    front: [
      'purch_import_statement',
      'purch_propose_review',
      'core_undo',
      ...['ask', 'change', 'save', 'todo', 'explain', 'report', 'invoice'].map((name) => `books_${name}`),
    ],
    instructions: `The books_ tools take dollars, and names and periods in the person's own words. The person sees each result in full, so add little.
Import a statement by passing it whole as text; never retype rows. After a change or a proposal, stop so the person can look; when they say go, call books_save.
You cannot send, pay or file anything.`,
  },
  guide: {
    title: 'Finding the way',
    about: 'What these books are, and what can be done next with a record.',
    use: 'optional',
  },
} satisfies Record<string, Module>;

export type ModuleName = keyof typeof DECLARED;

export const MODULES = (Object.entries(DECLARED) as [ModuleName, Module][]).map(([name, module]) => ({
  name,
  aliases: [] as string[],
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

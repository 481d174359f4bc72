import { Command, Option } from 'commander';
import { typedBooks } from '../contract/books.ts';
import type { Chart } from '../contract/conversation.ts';
import type { ClientDetails, ClientLine, Trade } from '../contract/practice.ts';
import { stepWords } from '../contract/step-words.ts';
import { findHome } from '../host/home.ts';
import type { Host } from '../host/host.ts';
import { chartFlag, count } from './flags.ts';
import { printJson, type Programs, withHost } from './with-host.ts';

/** The board alone, since a whole host takes longer to load than the board takes to read. */
async function readBoard(program: string): Promise<ClientLine[]> {
  const [{ createBoard }, { openDatabase }] = await Promise.all([
    import('../host/practice/board.ts'),
    import('../host/store/database.ts'),
  ]);
  const home = findHome();
  const db = openDatabase(home);
  return createBoard(home, db, program)
    .current()
    .finally(() => db.close());
}

function printTable(lines: ClientLine[]): void {
  const rows = [
    ['Client', 'Closed through', 'Statements due', 'To review', 'Doubts', 'Questions', 'Next step'],
    ...lines.map((line) => [
      line.space + (line.archived ? ' (archived)' : ''),
      line.closedThrough ?? '-',
      ...[line.missing, line.unreviewed, line.doubts, line.questions].map((number) => String(number || '-')),
      line.problem ?? stepWords(line.next!),
    ]),
  ];
  const widths = rows[0]!.map((_, at) => Math.max(...rows.map((cells) => cells[at]!.length)));
  const text = rows.map((cells) =>
    cells
      .map((cell, at) => cell.padEnd(widths[at]!))
      .join('  ')
      .trimEnd(),
  );
  process.stdout.write(`${lines.length > 0 ? text.join('\n') : 'There are no clients.'}\n`);
}

type DetailFlags = Omit<ClientDetails, 'fiscal_year_start_month'> & { yearStarts?: number };

const withDetails = (command: Command) =>
  command
    .option('--country <country>', 'a name, or a code such as US')
    .option('--entity <kind>', 'such as sole_proprietor, single_member_llc or s_corporation')
    .addOption(new Option('--basis <basis>', 'of their reports').choices(['accrual', 'cash']))
    .option('--year-starts <month>', 'the first month of the fiscal year: 1 is January', count);

const detailsOf = ({ country, entity, basis, yearStarts }: DetailFlags): ClientDetails => ({
  country,
  entity,
  basis,
  fiscal_year_start_month: yearStarts,
});

export function clientsCommand(programs: Programs): Command {
  const say = (work: (host: Host) => Promise<string | undefined>) =>
    withHost({ programs, emit() {} }, async (host) => void process.stdout.write(`${await work(host)}\n`));
  const set = (name: string, change: ClientDetails & { archived?: boolean }) =>
    say(async (host) => {
      const { space } = await host.run('client', { space: name });
      const books = typedBooks((tool, input) => host.run('call', { space, tool, arguments: input }));
      return (await books.call('gl_set_client', change)).summary;
    });

  const clients = new Command('clients')
    .description('show where the work on every client stands')
    .option('--all', 'with the archived clients')
    .option('--json', 'print one JSON list')
    .action(async ({ all, json }: { all?: boolean; json?: boolean }) => {
      const lines = (await readBoard(programs.books)).filter(({ archived }) => all ?? !archived);
      (json ? printJson : printTable)(lines);
    });
  withDetails(clients.command('add <name>').description('add a client'))
    .addOption(chartFlag())
    .option('--trade <trade>', 'add the accounts of a trade, such as restaurant or construction')
    .option('--chart-of <client>', "copy another client's chart")
    .action((space: string, flags: DetailFlags & { chart?: Chart; trade?: Trade; chartOf?: string }) => {
      const { chart, trade, chartOf } = flags;
      const asked = { space, details: detailsOf(flags), chart, trade, chartOf };
      return say(async (host) => `Added ${await host.run('add-client', asked)}.`);
    });
  withDetails(clients.command('set <name>').description("change a client's details")).action(
    (space: string, flags: DetailFlags) => set(space, detailsOf(flags)),
  );
  clients
    .command('rename <name> <new-name>')
    .description('rename a client')
    .action((space: string, to: string) =>
      say(async (host) => `Renamed ${space} to ${await host.run('rename-client', { space, to })}.`),
    );
  clients
    .command('archive <name>')
    .description('take a client off the board, and keep their books')
    .option('--undo', 'put them back')
    .action((space: string, { undo }: { undo?: boolean }) => set(space, { archived: !undo }));
  return clients;
}

// A fixed run of imports and reviews. As a program, it takes the steps on a file and prints a dot after each.
import { writeSync } from 'node:fs';
import { addMonths } from '../ledger/dates.ts';
import { callTool } from '../registry/call.ts';
import type { Json, Tool } from '../registry/tool.ts';
import { reviewBatch } from '../review/direct.ts';
import { applyProposal, proposeReview } from '../review/propose.ts';
import { importStatement } from '../statements/import.ts';
import type { Books } from '../store/books.ts';
import { openBooks } from '../store/open.ts';
import { type Line, statementText } from './statements.ts';

const ROWS = 60;

export function takeStep(books: Books, step: number): void {
  const month = Math.floor(step / 4);
  const lines = Array.from({ length: ROWS }, (_, row): Line => [
    addMonths('2020-01-15', month),
    -100 - row,
    row % 2 ? 'FERN CAFE' : 'OAK PAPER',
  ]);
  const reviews = Array.from({ length: ROWS / 2 }, (_, row) => ({
    transaction_id: `T-${month * ROWS + row + 1}`,
    category: 'Travel',
  }));
  const steps: [Tool, Json][] = [
    [importStatement, { text: statementText(lines) }],
    [reviewBatch, { rows: reviews }],
    [proposeReview, {}],
    [applyProposal, { corrections: [{ vendor: 'Fern Cafe', category: 'Meals' }] }],
  ];
  const [tool, args] = steps[step % steps.length]!;
  const answer = callTool(books, tool, args, { actor: 'person', files: [] });
  if (answer.isError) throw new Error(answer.content[0].text);
}

export function takeSteps(file: string, steps: number): void {
  const books = openBooks(file, 'business');
  writeSync(1, '>');
  for (let step = 0; step < steps; step++) {
    takeStep(books, step);
    writeSync(1, '.');
  }
}

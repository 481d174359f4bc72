// What has become of the writes that a host holds receipts for.
import { z } from 'zod';
import { list, text } from '../registry/fields.ts';
import { boolean, objects, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { type AuditRow, undoCall } from './audit.ts';

const STANDING = {
  turn: string,
  undone: boolean,
  undo: z.object({ tool: string, arguments: z.object({ id: string, at: string }) }),
};

type OfTurn = AuditRow & { of_turn: string };

const standing = (row: OfTurn) => ({
  turn: row.of_turn,
  undone: row.undone_by !== null,
  undo: undoCall(row),
});

export const checkReceipts = defineTool({
  name: 'core_receipts',
  title: 'Check the receipts of turns',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: the writes of these turns that the books hold, and the proposals of theirs that the person applied, with whether each is undone.',
  input: { turns: list(text, 1, 100_000) },
  output: { writes: objects(STANDING), applied: objects({ ...STANDING, summary: string }) },
  run(books, args) {
    const turns = JSON.stringify(args.turns);
    const writes = books.all<OfTurn>(
      'SELECT *, turn AS of_turn FROM audit WHERE undo IS NOT NULL AND turn IN (SELECT value FROM json_each(?))',
      turns,
    );
    // An apply belongs to the last turn that showed its proposal.
    const applied = books.all<OfTurn>(
      `WITH shown AS MATERIALIZED (SELECT id, turn, subject_id FROM audit WHERE ok AND undo IS NULL AND turn IS NOT NULL)
       SELECT * FROM (SELECT *, (SELECT turn FROM shown WHERE shown.subject_id = audit.subject_id AND shown.id < audit.id ORDER BY id DESC) AS of_turn
         FROM audit WHERE command = 'purch_apply_proposal' AND ok AND actor = 'person')
       WHERE of_turn IN (SELECT value FROM json_each(?))`,
      turns,
    );
    return {
      result: {
        writes: writes.map(standing),
        applied: applied.map((row) => ({ ...standing(row), summary: row.summary ?? '' })),
      },
      summary: `Checked the receipts of ${counted(args.turns.length, 'turn')}.`,
    };
  },
});

// Conversations of a given length, written straight into the store.
import { saveConversation } from '../../src/host/store/conversations.ts';
import { openDatabase } from '../../src/host/store/database.ts';
import { openTranscript } from '../../src/host/store/transcript.ts';

const answerAbout = (topic: string) =>
  `Here is **${topic}**:\n\n| Category | Rows |\n|---|--:|\n| Meals | four |\n| Travel | two |\n\n- Nothing is left to review.`;

/** Every second message is an answer, with a call, a table and a receipt. The last one stored is listed first. */
export function storeConversation(home: string, title: string, messages: number, model: string) {
  const db = openDatabase(home);
  const updatedAt = new Date().toISOString();
  const choices = { space: 'Acme', modules: ['purchases'], servers: [], model };
  saveConversation(db, { id: title, title, ...choices, guide: 'off', thinking: 'off', updatedAt });
  const transcript = openTranscript(db, title, () => {});
  db.transaction(() => {
    for (let week = 1; week <= messages / 2; week++) {
      const turn = `turn-${week}`;
      const [question, answer] = [`What did week ${week} cost?`, answerAbout(`week ${week} of ${title}`)];
      transcript.add({ type: 'message', turn, text: question, attachments: [] });
      const call = transcript.add({
        type: 'call',
        turn,
        tool: 'purch_transactions',
        title: 'List transactions',
        server: 'books',
        arguments: {},
        write: false,
        status: 'done',
        result: JSON.stringify({ items: Array.from({ length: 6 }, () => ({ description: question })) }),
      });
      transcript.add({
        type: 'turn',
        turn,
        outcome: 'answered',
        text: answer,
        writes: [],
        warnings: [],
        receipt: [{ call: call.id, status: 'read', text: 'Read 6 transactions.' }],
        offers: [],
        usage: { hops: 2, read: 0, written: 0, ms: 0 },
      });
      transcript.tell({ role: 'user', content: question }, { role: 'assistant', content: answer });
    }
  })();
  db.close();
}

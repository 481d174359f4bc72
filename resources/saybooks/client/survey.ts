// One read of many clients' books, in one process: a line of JSON in, and a line out for each file.
import { z } from 'zod';
import { openBooksFile } from '../backups/damaged.ts';
import { Caller } from '../registry/tool.ts';
import { openToRead } from '../store/open.ts';
import { TOOLS } from '../tools.ts';

const Asked = z.object({
  tool: z.string(),
  arguments: z.record(z.string(), z.unknown()),
  files: z.array(z.string()),
});

const problem = (text: string) => `${JSON.stringify({ problem: text })}\n`;

export function* survey(request: string) {
  const asked = Asked.parse(JSON.parse(request));
  const tool = TOOLS.find(({ name, kind }) => name === asked.tool && kind === 'read');
  if (!tool) throw new Error(`${asked.tool} is not a tool that only reads.`);
  for (const file of asked.files) {
    try {
      const opened = openBooksFile(file, () => openToRead(file));
      const { isError, content, _meta } = opened.call(
        tool,
        asked.arguments,
        Caller.parse({ actor: 'person' }),
      );
      opened.books()?.db.close();
      yield isError ? problem(String(_meta.hostel.summary)) : `{"result":${content[0].text}}\n`;
    } catch (error) {
      yield problem(`These books cannot be opened: ${(error as Error).message}.`);
    }
  }
}

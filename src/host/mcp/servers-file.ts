import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { listed, messageOf } from '../sentences.ts';

const Launch = z.object({
  command: z.string().min(1),
  args: z.array(z.string()).default([]),
  env: z.record(z.string(), z.string()).default({}),
  cwd: z.string().optional(),
});
export type Launch = z.infer<typeof Launch>;

const ServersFile = z.object({ mcpServers: z.record(z.string(), z.looseObject({})).default({}) });

const describeIssues = (error: z.ZodError) =>
  error.issues.map(({ path, message }) => `${path.join('.') || 'the top level'}: ${message}`).join('; ');

function readServers(home: string) {
  const file = join(home, 'servers.json');
  if (!existsSync(file)) return {};
  try {
    return ServersFile.parse(JSON.parse(new TextDecoder().decode(readFileSync(file)))).mcpServers;
  } catch (error) {
    const cause = error instanceof z.ZodError ? describeIssues(error) : messageOf(error);
    throw new Error(`${file} has a mistake: ${cause}.`, { cause: error });
  }
}

export const serverNames = (home: string): string[] => Object.keys(readServers(home));

/** How to start one server. A mistake in another server's entry does not matter. */
export function serverLaunch(home: string, name: string): Launch {
  const servers = readServers(home);
  const entry = Object.hasOwn(servers, name) ? servers[name] : undefined;
  if (!entry) {
    const names = Object.keys(servers);
    throw new Error(
      `servers.json has no server "${name}".${names.length ? ` It has ${listed(names)}.` : ''}`,
    );
  }
  if ('url' in entry)
    throw new Error(`The server "${name}" has a URL, and hostel can only start servers by command.`);
  const launch = Launch.safeParse(entry);
  if (!launch.success)
    throw new Error(`"${name}" in servers.json has a mistake: ${describeIssues(launch.error)}.`);
  return launch.data;
}

// The third-party notices: the packages that are installed beside the app, and those bundled into its page.
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import lock from '../package-lock.json' with { type: 'json' };

const NOTICES = 'THIRD-PARTY-NOTICES.md';
const LICENCE_FILES = '{,*/}{LICEN[CS]E,[Ll]icen[cs]e,COPYING,NOTICE}{,.md,.txt,[-_]*}';

function noticeOf(folder: string): string {
  const read = (file: string) => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const texts = globSync(LICENCE_FILES, { cwd: folder })
    .sort()
    .map((file) => `\`\`\`\`text\n${read(file)}\n\`\`\`\``);
  const terms = [license && `Licence: ${license}.`, author && `Author: ${author.name ?? author}.`];
  return [`## ${name} ${version}`, terms.filter(Boolean).join(' '), ...texts].join('\n\n');
}

export const notices = (): Plugin => ({
  name: 'notices',
  writeBundle() {
    const installed = Object.entries(lock.packages).flatMap(([folder, entry]) =>
      folder && !('dev' in entry) && existsSync(folder) ? folder : [],
    );
    const bundled = [...this.getModuleIds()].flatMap(
      (id) => /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? [],
    );
    const all = new Set([...new Set([...installed, ...bundled])].map(noticeOf).sort());
    writeFileSync(join('out', NOTICES), `${[readFileSync(NOTICES, 'utf8').trim(), ...all].join('\n\n')}\n`);
  },
});

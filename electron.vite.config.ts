import { spawnSync } from 'node:child_process';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { notices } from './scripts/notices.ts';

/** Marked where the books' source has changes that the commit lacks. Null outside a git checkout. */
function booksCommit(): string | null {
  const git = (...args: string[]) => spawnSync('git', args, { encoding: 'utf8' }).stdout?.trim();
  const commit = git('rev-parse', '--verify', '--quiet', 'HEAD');
  return commit ? commit + (git('status', '--porcelain', 'resources/saybooks') ? '-modified' : '') : null;
}

export default defineConfig({
  // Four programs share one build: the window's main process, the command, the document worker and the books.
  main: {
    define: { BOOKS_COMMIT: JSON.stringify(booksCommit()) },
    build: {
      // Every start loads these, and a few files load far sooner than their several hundred.
      externalizeDeps: {
        exclude: [
          '@modelcontextprotocol/client',
          '@modelcontextprotocol/sdk',
          'ajv',
          'ajv-formats',
          'electron-log',
          'undici',
          'zod',
        ],
      },
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/cli/index.ts',
          worker: 'src/pdf/worker.ts',
          books: 'resources/saybooks/server.ts',
          fixtures: 'src/eval/fixtures/serve.ts',
        },
      },
    },
  },
  // A sandboxed preload must be a single CommonJS file.
  preload: {
    build: {
      externalizeDeps: false,
      rolldownOptions: { input: { index: 'src/main/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  // Pages share their styles, so those are one file, though each page's code is read when it is shown.
  renderer: {
    plugins: [react(), notices()],
    build: { minify: true, cssCodeSplit: false, chunkSizeWarningLimit: 1000 },
  },
});

import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  // Four programs share one build: the window's main process, the command, the document worker and the books.
  main: {
    build: {
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/cli/index.ts',
          worker: 'src/pdf/worker.ts',
          books: 'resources/saybooks/server.ts',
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
  // The page is read from disk, where one large chunk costs nothing.
  renderer: { plugins: [react()], build: { minify: true, chunkSizeWarningLimit: 2000 } },
});

import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,resources}/**/*.test.{ts,tsx}'],
    // Files share their worker's modules, so a test may mock none and must put back what it changes.
    isolate: false,
    unstubEnvs: true,
    maxWorkers: 2,
    // Starting a server asks the login shell for its PATH, and a developer's profile is no part of a test.
    env: { SHELL: '/bin/sh' },
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});

import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  workers: 1,
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  projects: [
    { name: 'window', testIgnore: 'model/**', timeout: 120_000, expect: { timeout: 20_000 } },
    { name: 'model', testMatch: 'model/*.spec.ts', timeout: 3_600_000, expect: { timeout: 1_200_000 } },
  ],
});

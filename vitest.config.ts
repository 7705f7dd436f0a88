import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{core,mcp,main,preload,renderer,cli,locales,build}/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});

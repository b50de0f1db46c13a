import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limits only catch a hang. Speed is measured in bench/.
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 180_000 },
});

import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    include: [
      mode === "fixtures"
        ? "test/released/write-fixtures.ts"
        : "test/**/*.test.ts",
    ],
    setupFiles: ["test/support/setup.ts"],
    reporters: ["default", "./test/support/summary.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
}));

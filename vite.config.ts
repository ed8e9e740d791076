import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import type { EnvironmentOptions } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig, type Plugin } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };

const host: EnvironmentOptions = {
  resolve: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: 'src/host/main.ts',
    outDir: 'bin',
    rolldownOptions: { output: { entryFileNames: 'skein.js', banner: '#!/usr/bin/env node' } },
  },
};

export default defineConfig(({ command }) => ({
  // One file, because a browser refuses to load module scripts from file://.
  plugins: [
    react(),
    tailwindcss(),
    { ...(viteSingleFile() as Plugin), applyToEnvironment: ({ name }) => name === 'client' },
  ],
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  // What is in public/ is built into the page, not copied beside it.
  publicDir: false,
  build: { modulePreload: false },
  // One build makes both the page and the command that serves it.
  builder: {},
  // Vitest would take `noExternal` for itself, and transform every library.
  environments: command === 'build' ? { host } : undefined,
  test: {
    globalSetup: 'scripts/guard-data.ts',
    testTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'component',
          include: ['tests/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['tests/support/component-setup.ts'],
        },
      },
    ],
  },
}));

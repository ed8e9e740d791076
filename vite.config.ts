import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';
import { leanIcons } from './scripts/lean-icons.ts';

export default defineConfig(({ command }) => ({
  // One file, because a browser refuses to load module scripts from file://.
  plugins: [
    react(command === 'build' ? { jsxImportSource: '@/ui/built' } : {}),
    tailwindcss(),
    leanIcons(),
    viteSingleFile(),
  ],
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  // What is in public/ is built into the page, not copied beside it.
  publicDir: false,
  // The built file has no use for React's link to its developer tools.
  define: command === 'build' ? { __REACT_DEVTOOLS_GLOBAL_HOOK__: 'undefined' } : {},
  build: { modulePreload: false },
  test: {
    testTimeout: 60_000,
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

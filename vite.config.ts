import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const server = `http://127.0.0.1:${process.env.PARLOUR_PORT ?? 8080}`;

export default defineConfig({
  root: 'src/web',
  plugins: [react()],
  // Inlined assets would need `data:` in the content security policy.
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { '/api/': { target: server }, '/socket.io': { target: server, ws: true } } },
});

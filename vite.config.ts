import { defineConfig } from 'vite';
import { slimPhaser } from './build/slim-phaser.ts';

export default defineConfig({
  base: './',
  plugins: [slimPhaser()],
  build: { target: ['chrome80', 'safari13', 'firefox78'], outDir: 'dist/site' },
});

import { defineConfig } from 'vite';
import { slimPhaser } from './build/slim-phaser.ts';
import { voiceClips } from './build/voice-clips.ts';

export default defineConfig({
  base: './',
  plugins: [slimPhaser(), voiceClips()],
  build: { target: ['chrome80', 'safari13', 'firefox78'], outDir: 'dist/site' },
});

import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const ENTRY = join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src/phaser-core.js');

/** Phaser's types show its whole API, but only this much exists at run time; only src/stage imports it. */
const SLIM_ENTRY = `
  require('./events/EventEmitter');
  require('./cameras/2d/CameraManager');
  require('./gameobjects/GameObjectCreator');
  require('./gameobjects/GameObjectFactory');
  require('./gameobjects/DisplayList');
  require('./gameobjects/UpdateList');
  require('./scene/ScenePlugin');
  require('./gameobjects/image/ImageFactory');
  require('./gameobjects/container/ContainerFactory');
  exports.CANVAS = require('./const').CANVAS;
  exports.Game = require('./core/Game');
`;

const FLAGS = /typeof (CANVAS_RENDERER|WEBGL_RENDERER|WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_CAMERA3D|PLUGIN_FBINSTANT)\b/g;

const IDLE_CLASS = `module.exports = class {
  setOrigin() { return this; } reset() {} update() {} preRender() {} postRenderCanvas() {} destroy() {}
};`;
const NOTHING = 'module.exports = {};';

/** What stands in for each part that Phaser's core always builds, and that a canvas of plain images never calls. */
const STAND_INS: Readonly<Record<string, string>> = {
  'phaser-core.js': SLIM_ENTRY,
  'animations/AnimationManager.js': IDLE_CLASS,
  'cameras/2d/effects/Fade.js': IDLE_CLASS,
  'cameras/2d/effects/Flash.js': IDLE_CLASS,
  'cameras/2d/effects/Pan.js': IDLE_CLASS,
  'cameras/2d/effects/RotateTo.js': IDLE_CLASS,
  'cameras/2d/effects/Shake.js': IDLE_CLASS,
  'cameras/2d/effects/Zoom.js': IDLE_CLASS,
  'core/DebugHeader.js': 'module.exports = () => {};',
  'device/Audio.js': NOTHING,
  // The real one opens a WebGL context, only to see whether it can.
  'device/Features.js': 'module.exports = { canvas: true };',
  'device/Video.js': NOTHING,
  'gameobjects/components/FilterList.js': IDLE_CLASS,
  'gameobjects/components/Filters.js': NOTHING,
  'gameobjects/components/PathFollower.js': NOTHING,
  'gameobjects/layer/Layer.js': IDLE_CLASS,
  'gameobjects/tilesprite/TileSprite.js': IDLE_CLASS,
  'input/InputManager.js': IDLE_CLASS,
  'math/index.js': 'exports.RandomDataGenerator = class {};',
  'renderer/snapshot/CanvasSnapshot.js': NOTHING,
  'renderer/webgl/WebGLRenderer.js': IDLE_CLASS,
  'renderer/webgl/wrappers/WebGLTextureWrapper.js': IDLE_CLASS,
  'textures/CanvasTexture.js': IDLE_CLASS,
  'textures/DynamicTexture.js': IDLE_CLASS,
  'textures/parsers/index.js': `exports.Image = require('./Image');`,
  'utils/array/index.js': ['Add', 'AddAt', 'BringToTop', 'Remove', 'RemoveBetween', 'StableSort']
    .map((name) => `exports.${name} = require('./${name}');`)
    .join(''),
};

const SOURCES = /.*node_modules[\\/]phaser[\\/]src[\\/]/;

const trim: Plugin = {
  name: 'slim-phaser:trim',
  transform: {
    filter: { id: SOURCES },
    handler: (code, id) => ({
      code:
        STAND_INS[id.replace(SOURCES, '').replaceAll('\\', '/')] ??
        code.replace(FLAGS, (_, flag) => String(flag === 'CANVAS_RENDERER')),
      map: null,
    }),
  },
};

/** Builds Phaser from its sources with the canvas renderer, images and containers alone. */
export const slimPhaser = (): Plugin => ({
  ...trim,
  name: 'slim-phaser',
  enforce: 'pre',
  config: () => ({
    resolve: { alias: [{ find: /^phaser$/, replacement: ENTRY }] },
    optimizeDeps: { include: ['phaser'], rolldownOptions: { plugins: [trim] } },
  }),
});

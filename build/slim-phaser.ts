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

/** Parts that Phaser's core always builds, and that a canvas with no input or sprite sheets never calls. */
const UNUSED_CLASSES =
  /require\('[./]+(?:input\/InputManager|animations\/AnimationManager|DynamicTexture|gameobjects\/tilesprite\/TileSprite|renderer\/webgl\/(?:WebGLRenderer|wrappers\/\w+))'\)/g;
const EMPTY_CLASS = '(class { setOrigin() { return this; } destroy() {} })';

const trim: Plugin = {
  name: 'slim-phaser:trim',
  transform: {
    filter: { id: /node_modules[\\/]phaser[\\/]src[\\/]/ },
    handler: (code, id) => ({
      code: id.endsWith('phaser-core.js')
        ? SLIM_ENTRY
        : code.replace(FLAGS, (_, flag) => String(flag === 'CANVAS_RENDERER')).replace(UNUSED_CLASSES, EMPTY_CLASS),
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

// Copies the avatars, stickers and places out of Noto Emoji. Run `npx tsx scripts/copy-pictures.ts` after changing their lists.
import { execSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { icons as noto } from '@iconify-json/noto';
import { AVATARS, BOT_AVATARS, TEAM_AVATARS } from '../src/art/avatar-ids';
import { STORY_STICKERS } from '../src/art/story-stickers';
import { STICKERS } from '../src/course/lesson';

/** Noto's name for a picture, where it is not our id. */
const AVATAR_SOURCES = {
  bunny: 'rabbit-face',
  cat: 'cat-face',
  dog: 'dog-face',
  tiger: 'tiger-face',
  monkey: 'monkey-face',
  mouse: 'mouse-face',
  chick: 'front-facing-baby-chick',
  dragon: 'dragon-face',
  fairy: 'woman-fairy',
  wizard: 'man-mage',
  bee: 'honeybee',
  dinosaur: 'sauropod',
  fish: 'tropical-fish',
  horse: 'horse-face',
  whale: 'spouting-whale',
  ladybird: 'lady-beetle',
  lamb: 'ewe',
  rhino: 'rhinoceros',
  caterpillar: 'bug',
  alien: 'alien-monster',
  saucer: 'flying-saucer',
  suns: 'sun-with-face',
  rainbows: 'rainbow',
  rockets: 'rocket',
  tulips: 'tulip',
};

const STICKER_SOURCES = {
  cake: 'birthday-cake',
  gem: 'gem-stone',
  whale: 'spouting-whale',
  wand: 'magic-wand',
  moon: 'crescent-moon',
  ladybird: 'lady-beetle',
  snowman: 'snowman-without-snow',
  star: 'glowing-star',
};

const STORY_SOURCES = {
  bee: 'honeybee',
  clover: 'four-leaf-clover',
  leaf: 'maple-leaf',
  honey: 'honey-pot',
  apple: 'red-apple',
  map: 'world-map',
  key: 'old-key',
  mittens: 'gloves',
  ticket: 'admission-tickets',
  planet: 'ringed-planet',
  shell: 'spiral-shell',
  palm: 'palm-tree',
  camel: 'two-hump-camel',
};

const PLACES = {
  'place-meadow': 'blossom',
  'place-pond': 'duck',
  'place-forest': 'evergreen-tree',
  'place-orchard': 'house-with-garden',
  'place-castle': 'castle',
  'place-cave': 'volcano',
  'place-fair': 'circus-tent',
  'place-sky': 'milky-way',
  'place-sea': 'desert-island',
  'place-snow': 'snow-capped-mountain',
  'place-desert': 'desert',
  'place-hut': 'hut',
};

/** The lizard's shading is 200 outlines, each a shade lighter. One in twelve looks the same, at a third of the weight. */
const thinned = (body: string) =>
  body.replace(/(?:<path fill="#\w+" d="[^"]{500,}"\/>){100,}/, (blend) =>
    blend
      .split(/(?=<path)/)
      .filter((_, index) => index % 12 === 0)
      .join(''),
  );

function notoSvg(name: string): string {
  const icon = noto.icons[name];
  if (!icon) throw new Error(`Noto Emoji has no picture named "${name}".`);
  const { width, height, body } = { width: noto.width, height: noto.height, ...icon };
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${thinned(body)}</svg>\n`;
}

function copy(folder: string, ids: readonly string[], sources: Record<string, string>): void {
  const pictures = ids.map((id) => ({ id, svg: notoSvg(sources[id] ?? id) }));
  const target = new URL(`../${folder}/`, import.meta.url);
  rmSync(target, { recursive: true, force: true });
  mkdirSync(target);
  for (const { id, svg } of pictures) writeFileSync(new URL(`${id}.svg`, target), svg);
  execSync('npx --yes svgo@4.1.0 --quiet --config ../../scripts/svgo.config.js --folder .', { cwd: target });
}

copy('assets/avatars', [...AVATARS, ...BOT_AVATARS, ...TEAM_AVATARS], AVATAR_SOURCES);
copy('assets/stickers', STICKERS, STICKER_SOURCES);
copy('public/story', [...STORY_STICKERS, ...Object.keys(PLACES)], { ...STORY_SOURCES, ...PLACES });

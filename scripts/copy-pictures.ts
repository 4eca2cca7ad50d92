// Copies the avatars and stickers out of Noto Emoji. Run `npx tsx scripts/copy-pictures.ts` after changing their lists.
import { execSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { icons as noto } from '@iconify-json/noto';
import { AVATARS, BOT_AVATARS, TEAM_AVATARS } from '../src/art/avatar-ids';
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
  const target = new URL(`../assets/${folder}/`, import.meta.url);
  rmSync(target, { recursive: true, force: true });
  mkdirSync(target);
  for (const { id, svg } of pictures) writeFileSync(new URL(`${id}.svg`, target), svg);
  execSync('npx --yes svgo@4.1.0 --quiet --config ../../scripts/svgo.config.js --folder .', { cwd: target });
}

copy('avatars', [...AVATARS, ...BOT_AVATARS, ...TEAM_AVATARS], AVATAR_SOURCES);
copy('stickers', STICKERS, STICKER_SOURCES);

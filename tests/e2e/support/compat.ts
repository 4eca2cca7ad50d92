import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tokenizer } from 'acorn';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Pairs of a browser and its oldest version, such as Chrome and 84. */
export const OLDEST = JSON.parse(readFileSync('package.json', 'utf8')).browserslist.map((line) => line.split(' >= '));

const hasIt = (support, version) =>
  [support ?? []]
    .flat()
    .some(
      (entry) =>
        !(entry.prefix || entry.alternative_name || entry.flags) &&
        parseFloat(String(entry.version_added).replace('≤', '')) <= Number(version),
    );

const isOld = ({ __compat }) =>
  !__compat || OLDEST.every(([browser, version]) => hasIt(__compat.support[browser.toLowerCase()], version));

const OWNERS = Object.entries({ ...api, ...javascript.builtins });
const MEMBERS = OWNERS.flatMap(([owner, members]) =>
  Object.entries(members)
    .filter(([, feature]) => !feature.__compat?.status?.experimental)
    .map(([name, feature]) => ({
      owner,
      name: name.replace(/_static$/, ''),
      isOld: isOld(feature),
    })),
);

/** The types of values are not known here, so a method counts as new only if nothing old has one of that name. */
const EVERYDAY =
  /^(Array|String|Object|Promise|Map|Set|RegExp|Window|Document|Node|Element|HTML(Canvas|Media)?Element|CanvasRenderingContext2D|Crypto|Navigator|Blob|Abort\w+|URL\w*)$/;
const OLD_NAMES = new Set(MEMBERS.filter((member) => member.isOld).map(({ name }) => name));
const NEW_MEMBERS = MEMBERS.filter((member) => !member.isOld);
const NEW_CALLS = new Set([
  ...OWNERS.filter(([, feature]) => !isOld(feature)).map(([name]) => name),
  ...NEW_MEMBERS.map(({ owner, name }) => `${owner}.${name}`),
  ...NEW_MEMBERS.filter(({ owner, name }) => EVERYDAY.test(owner) && !OLD_NAMES.has(name)).map(
    ({ name }) => `.${name}`,
  ),
]);

/** What a script calls, or writes in a regular expression, that one of the oldest browsers lacks. */
export function newInScript(code) {
  const tokens = [...tokenizer(code, { ecmaVersion: 'latest', sourceType: 'module' })];
  return tokens.flatMap(({ type, value }, index) => {
    if (type.label === 'regexp') return /\(\?<[=!]/.test(value.pattern) ? `/${value.pattern}/` : [];
    const [owner, before, after] = [-2, -1, 1].map((step) => tokens[index + step]);
    if (type.label !== 'name' || after?.type.label !== '(') return [];
    const names = ['.', '?.'].includes(before?.type.label) ? [`${owner.value}.${value}`, `.${value}`] : [value];
    return names.find((name) => NEW_CALLS.has(name)) ?? [];
  });
}

/** The same for a stylesheet's unprefixed properties, pseudo-classes, at-rules and units. */
export function newInStyles(text) {
  const named = (pattern, features) =>
    [...text.matchAll(pattern)].map(([, name]) => name).filter((name) => features[name] && !isOld(features[name]));
  return [
    ...named(/[{;]\s*([a-z][a-z-]*):/g, css.properties),
    ...named(/:([a-z-]+)[^;{}]*\{/g, css.selectors),
    ...named(/@([a-z-]+)/g, css['at-rules']),
    ...(text.match(/\b\d+([dsl]v[hw]|cq[a-z]+)\b|color-mix\(/g) ?? []),
  ];
}

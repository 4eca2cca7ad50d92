import type { GameId } from '../../../games/options';
import { i18n, language, t } from '../../../i18n/index';

/** The sections, and the items of each, are whatever that part of the locale file holds, in its order. */
const keysIn = (path: string) => Object.keys(i18n.getResource(language.value, 'rules', path) as object);

function Section({ title, list }: { readonly title: string; readonly list: string }) {
  const items = keysIn(list);
  return (
    <>
      <h3>{t(`rules:heading.${title}`)}</h3>
      <ul>
        {items.map((item) => (
          <li key={item}>{t(`rules:${list}.${item}`)}</li>
        ))}
      </ul>
    </>
  );
}

const sectionsOf = (game: GameId) => keysIn(game).filter((key) => key !== 'title');

export function FullRules({ game }: { readonly game: GameId }) {
  return (
    <article class="how-rules" tabIndex={0} aria-labelledby="how-rules-title">
      <h2 id="how-rules-title">{t(`rules:${game}.title`)}</h2>
      {sectionsOf(game).map((title) => (
        <Section key={title} title={title} list={`${game}.${title}`} />
      ))}
      <Section title="every-game" list="every-game" />
      <p>{t('rules:credit')}</p>
    </article>
  );
}

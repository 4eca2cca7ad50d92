import { t } from '../../i18n/index';

/** A child with no name goes by her picture's. */
export const playerName = ({ name, avatar }: { readonly name?: string; readonly avatar: string }): string =>
  name || t(`avatars:say.${avatar}`);

import { t } from '../platform/i18n';

/** A child with no name goes by her picture's. */
export const playerName = ({ name, avatar }: { readonly name?: string; readonly avatar: string }): string =>
  name || t(`avatars:say.${avatar}`);

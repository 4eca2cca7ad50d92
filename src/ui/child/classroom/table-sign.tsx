import { STICKERS, stickerUrl } from '../../../art/stickers';
import { at } from '../../../core/lists';
import { checksum } from '../../../progress/checksum';

/** Two tables may have the same game and nobody at them yet, so each also wears a picture that follows from its name. */
export function TableSign({ address }: { readonly address: string }) {
  const name = address.slice(address.indexOf('.') + 1);
  return (
    <img class="table-sign" src={stickerUrl(at(STICKERS, checksum(name) % STICKERS.length))} alt="" draggable={false} />
  );
}

import type { ComponentChildren } from 'preact';
import { range } from '../../../core/lists';

export const numberOptions = (from: number, to: number) => range(from, to).map((n) => [n, String(n)] as const);

interface Props {
  readonly title: string;
  readonly about: string;
  readonly cover?: string;
  readonly children: ComponentChildren;
}

/** One card of the Print page: what can be printed, with its choices and its button. */
export function Offer({ title, about, cover, children }: Props) {
  return (
    <section class="desk-card">
      <div class="print-offer">
        {cover && <img src={cover} alt="" />}
        <div>
          <h3>{title}</h3>
          <p class="desk-muted">{about}</p>
        </div>
      </div>
      <div class="desk-row bottom">{children}</div>
    </section>
  );
}

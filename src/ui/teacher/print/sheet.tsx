import type { ComponentChildren } from 'preact';
import logo from '../../../../assets/logo.svg';
import './print.css';

interface Props {
  readonly title: string;
  readonly note: string;
  readonly picture?: string;
  readonly children: ComponentChildren;
}

/** One printed page. */
export function Sheet({ title, note, picture = logo, children }: Props) {
  return (
    <section class="desk-sheet print-sheet">
      <div class="print-head">
        <img src={picture} alt="" />
        <div>
          <h3>{title}</h3>
          <p>{note}</p>
        </div>
      </div>
      {children}
    </section>
  );
}

import type { ComponentChildren } from 'preact';
import { Guide } from '../../kit/pictures';

export function Notice({ title, children }: { readonly title: string; readonly children: ComponentChildren }) {
  return (
    <main class="screen scenery notice">
      <div class="card">
        <div class="notice-guide">
          <Guide mood="think" />
        </div>
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}

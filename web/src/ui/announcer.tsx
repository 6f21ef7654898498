import { signal } from "@preact/signals";

const KEPT = 4;
const messages = signal<{ text: string; id: number }[]>([]);
let spoken = 0;

/** Has a screen reader say `text`, after whatever it is saying. */
export function announce(text: string): void {
  messages.value = [...messages.peek(), { text, id: spoken++ }].slice(-KEPT);
}

export function Announcer() {
  return (
    <div role="log" aria-live="polite" aria-label="Announcements" class="sr-only top-0">
      {messages.value.map(({ text, id }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

import { signal } from "@preact/signals";
import { announce } from "./announcer";

const current = signal<{ text: string; id: number } | undefined>(undefined);
let shown = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows and speaks a short message, in place of the one before. */
export function toast(text: string): void {
  current.value = { text, id: shown++ };
  announce(text);
  clearTimeout(timer);
  timer = setTimeout(() => (current.value = undefined), 1400 + 45 * text.length);
}

export function Toasts() {
  const message = current.value;
  if (!message) return null;
  return (
    <div aria-hidden="true" class="pointer-events-none fixed inset-x-3 top-14 z-50 grid">
      <p
        key={message.id}
        data-toast
        class="mx-auto animate-rise rounded-2xl bg-base-content px-4 py-2 text-center font-semibold text-base-200 shadow-lg"
      >
        {message.text}
      </p>
    </div>
  );
}

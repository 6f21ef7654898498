/** Goes after a name, and shows nothing for a person. */
export function BotTag({ of }: { of?: { bot?: boolean } }) {
  return of?.bot ? <span class="font-normal text-[0.8em] opacity-85"> bot</span> : null;
}

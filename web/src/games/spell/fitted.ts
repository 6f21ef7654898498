/** A word that breaks across lines is hard to learn, so a long one shrinks to fit its container. */
export const fitted = (word: string, largest = "3rem") => ({
  fontSize: `clamp(1.25rem, 140cqw / ${word.length}, ${largest})`,
});

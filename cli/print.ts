/** Prints text that an agent may have written, with any character that would steer the terminal made harmless. */
export function print(text: string): void {
  console.log(text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd'));
}

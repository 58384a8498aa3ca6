// The sentences that are needed before Go starts, or after it stops. The site builder writes them onto the loader's script element.

const sentences = document.currentScript!.dataset;

export type Sentence = "stopped" | "failed" | "old" | "missing" | "refused" | "image" | "browser" | "crashed";

export function say(name: Sentence, values: Record<string, string | number> = {}): string {
  return sentences[name]!.replace(/\{(\w+)\}/g, (_, value: string) => String(values[value]));
}

/** An error whose message is one of the sentences. */
export class Failure extends Error {}

/** Any other error is quoted as the browser's, whose language may not be the page's. */
export function causeOf(error: unknown): string {
  if (error instanceof Failure) return error.message;
  return say("browser", { message: (error instanceof Error ? error.message : String(error)).replace(/\.$/, "") });
}

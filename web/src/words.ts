// The sentences that are needed before Go starts, or after it stops. The site builder writes them onto the loader's script element.

const sentences = document.currentScript!.dataset;

export type Sentence = "stopped" | "failed" | "old" | "missing" | "refused" | "image";

export function say(name: Sentence, values: Record<string, string | number> = {}): string {
  return sentences[name]!.replace(/\{(\w+)\}/g, (_, value: string) => String(values[value]));
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

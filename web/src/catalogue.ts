// Fetches the page's language. Go's programs hold no words: physics/words reads the global "catalogue" as they start.
import { fetchPacked } from "./assets";

/** Is read at once, since a browser that translates the page changes it. */
const language = document.documentElement.lang;

/** The first look has a catalogue of its own, with only the sections that it can name. */
export async function fetchCatalogue(part: "words" | "look-words"): Promise<string> {
  const response = await fetchPacked(ASSETS[`${part}-${language}`]!, "text/plain", {});
  return response.text();
}
